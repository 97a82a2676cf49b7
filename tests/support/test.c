#include "tests/support/test.h"

#include <ftw.h>
#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "input/source.h"

enum { SECONDS_BEFORE_GIVING_UP = 600 }; /* a guard against hanging, not a measure of speed */

Arena test_arena;

static Suite *suite;

static char *directory;

const char *test_directory(void)
{
    if (!directory) {
        directory = format("%s/algostep-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
        REQUIRE(mkdtemp(directory), "cannot make %s", directory);
    }
    return directory;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return remove(path);
}

static void clean_up(void)
{
    if (directory)
        nftw(directory, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    directory = NULL;
    arena_free(&test_arena);
}

void test_enrol(const char *file, const TTest *test, size_t count)
{
    if (!suite)
        suite = suite_create("algostep");
    TCase *group = tcase_create(strrchr(file, '/') + 1);
    tcase_add_checked_fixture(group, NULL, clean_up);
    tcase_set_timeout(group, SECONDS_BEFORE_GIVING_UP);
    tcase_add_loop_test(group, test, 0, (int)count);
    tcase_set_tags(group, strrchr(file, '/') + 1);
    suite_add_tcase(suite, group);
}

char *format(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    const size_t size = (size_t)vsnprintf(NULL, 0, pattern, arguments) + 1;
    va_end(arguments);
    char *string = NEW(&test_arena, char, size);
    va_start(arguments, pattern);
    vsnprintf(string, size, pattern, arguments);
    va_end(arguments);
    return string;
}

const char *repeat(const char *item, size_t count)
{
    Text text = text_new(&test_arena);
    for (size_t i = 0; i < count; i++)
        text_add_bytes(&text, item, strlen(item));
    return text.chars;
}

void assert_contains(const char *text, const char *part)
{
    REQUIRE(strstr(text, part), "\"%s\" is missing from:\n%.3000s", part, text);
}

void assert_lacks(const char *text, const char *part)
{
    REQUIRE(!strstr(text, part), "\"%s\" should not be in:\n%.3000s", part, text);
}

const char *read_text(const char *path)
{
    Source source;
    Error error;
    REQUIRE(source_read(path, &test_arena, &source, &error), "%s", error.message);
    return source.text;
}

const char *read_source_file(const char *path)
{
    return read_text(format("%s/%s", SOURCE_DIR, path));
}

void write_span(const char *path, Span bytes)
{
    FILE *file = fopen(path, "wb");
    REQUIRE(file && fwrite(bytes.start, 1, bytes.length, file) == bytes.length && fclose(file) == 0,
            "cannot write %s", path);
}

bool machine_has(bool is_there, const char *what)
{
    if (!is_there)
        fprintf(stderr, "A test is left out, since this machine lacks %s.\n", what);
    return is_there;
}

/* With an argument, runs only the tests of the file of that name: check-core minimax.c */
int main(int argc, char **argv)
{
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "en_US.UTF-8");
    /* English, here and in all that a test starts. LANGUAGE outranks the locale. */
    setenv("LANGUAGE", "C", true);
    /* No test may touch the user's scores; one that keeps any names a folder of its own. */
    setenv("XDG_STATE_HOME", "/dev/null", true);
    check_set_max_msg_size((size_t)64 * 1024);
    SRunner *runner = srunner_create(suite);
    srunner_run_tagged(runner, NULL, NULL, argc > 1 ? argv[1] : NULL, NULL, CK_ENV);
    const bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
