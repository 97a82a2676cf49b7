/* Prints the words of the bundled scenarios, lectures and suites as a template, for `make pot`. */
#include <stdio.h>

#include "judge/suite.h"
#include "scene/bundle.h"

static Label path;

static const char *print_message(const char *words)
{
    printf("\n#: %s\nmsgid \"", path.text);
    for (const char *at = words; *at; at++)
        printf(*at == '"' || *at == '\\' ? "\\%c" : "%c", *at);
    puts("\"\nmsgstr \"\"");
    return words;
}

static void print_files(const char *folder, const Source *files, size_t count)
{
    Arena arena = {0};
    for (const Source *file = files; file < files + count; file++) {
        path = label("%s/%s.%s", folder, file->name, bundle_is_lecture(file) ? "md" : "ini");
        bundle_reword(file->text, bundle_is_lecture(file), print_message, &arena);
    }
    arena_free(&arena);
}

int main(void)
{
    puts("msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"");
    print_files("scenarios", bundle, bundle_count);
    print_files("src/judge/suites", suite_files, suite_files_count);
    return fflush(stdout) != 0;
}
