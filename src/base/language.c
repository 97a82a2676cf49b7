#include "base/language.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *of_locale = "en";
static bool is_chosen;

const char *translated_in(const char *key, const char *text)
{
    const char *found = gettext(key);
    return found == key ? text : found;
}

bool means_word(Span typed, const char *english)
{
    return span_is(typed, english) || span_sounds_like(typed, _(english));
}

const char *language_code(void)
{
    /* TRANSLATORS: the name of your catalogue, such as el for el.po. */
    return C_("the code of this language", "en");
}

/* glibc heeds LANGUAGE in any locale but C, and some versions count C.UTF-8 as C. */
static bool switch_to(const char *code)
{
    const Label own = label("%s_%c%c.UTF-8", code, code[0] - 'a' + 'A', code[1] - 'a' + 'A');
    const char *const locales[] = {"C", "", "C.UTF-8", "en_US.UTF-8", own.text};
    setenv("LANGUAGE", code, true);
    for (size_t i = 0; i < COUNT_OF(locales); i++) {
        setlocale(LC_MESSAGES, locales[i]);
        textdomain(PACKAGE); /* makes gettext forget what it has looked up */
        if (strcmp(language_code(), code) == 0)
            return true;
    }
    return false;
}

/* SSH passes on the name of the user's locale, whether or not this machine has it. */
static const char *language_of_missing_locale(void)
{
    const char *const variables[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *name = getenv(variables[i]);
        for (const char *const *code = languages; name && *code; code++)
            if (span_is((Span){name, strcspn(name, "_.:@")}, *code))
                return *code;
        if (name && name[0])
            break;
    }
    return "en";
}

void language_begin(const char *program)
{
    Arena arena = {0};
    Text built = text_new(&arena);
    const char *slash = strrchr(program, '/');
    if (slash)
        text_add(&built, "%.*s/src/po", (int)(slash - program), program);
    const bool has_locale = setlocale(LC_MESSAGES, "") != NULL;
    bindtextdomain(PACKAGE, access(built.chars, F_OK) == 0 ? built.chars : LOCALE_DIR);
    textdomain(PACKAGE);
    bind_textdomain_codeset(PACKAGE, "UTF-8");
    bind_textdomain_codeset("libc", "UTF-8"); /* for strerror() */
    arena_free(&arena);
    if (!has_locale)
        switch_to(language_of_missing_locale());
    of_locale = language_code();
    is_chosen = false;
}

bool language_choose(const char *code)
{
    is_chosen = true;
    return switch_to(code);
}

bool language_follow(const char *code)
{
    code = code ? code : of_locale;
    return is_chosen || strcmp(code, language_code()) == 0 || switch_to(code);
}

/* Not marked, since it is only ever said in English. */
Label language_excuse(const char *code)
{
    return label(
        "The C library cannot switch to the language %s here, so the words stay English. Install a "
        "locale such as en_US.UTF-8, and check that algostep's catalogues are installed.",
        code);
}
