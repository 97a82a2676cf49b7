#include "base/language.h"

#include <locale.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"

void language_begin(const char *program)
{
    Arena arena = {0};
    Text built = text_new(&arena);
    const char *slash = strrchr(program, '/');
    if (slash)
        text_add(&built, "%.*s/src/po", (int)(slash - program), program);
    setlocale(LC_MESSAGES, "");
    bindtextdomain(PACKAGE, access(built.chars, F_OK) == 0 ? built.chars : LOCALE_DIR);
    textdomain(PACKAGE);
    bind_textdomain_codeset(PACKAGE, "UTF-8");
    bind_textdomain_codeset("libc", "UTF-8"); /* for strerror() */
    arena_free(&arena);
}
