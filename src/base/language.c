#include "base/language.h"

#include <limits.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/common.h"

static const char *of_locale = "en";
static bool is_chosen;

const char *translated_in(const char *key, const char *text)
{
    const char *found = gettext(key);
    return found == key ? text : found;
}

const char *language_code(void)
{
    /* TRANSLATORS: the name of your catalogue, such as el for el.po. */
    return C_("the code of this language", "en");
}

/* glibc heeds LANGUAGE in any locale but C, and some versions count C.UTF-8 as C. */
static bool switch_to(const char *code)
{
    char own[sizeof "el_EL.UTF-8"];
    snprintf(own, sizeof own, "%.2s_%c%c.UTF-8", code, code[0] - 'a' + 'A', code[1] - 'a' + 'A');
    const char *const locales[] = {"C", "", "C.UTF-8", "en_US.UTF-8", own};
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
            if (strcspn(name, "_.:@") == strlen(*code) && strncmp(name, *code, strlen(*code)) == 0)
                return *code;
        if (name && name[0])
            break;
    }
    return "en";
}

void language_begin(const char *program)
{
    char built[PATH_MAX] = "";
    const char *slash = strrchr(program, '/');
    if (slash)
        snprintf(built, sizeof built, "%.*s/src/po", (int)(slash - program), program);
    const bool has_locale = setlocale(LC_MESSAGES, "") != NULL;
    bindtextdomain(PACKAGE, access(built, F_OK) == 0 ? built : LOCALE_DIR);
    textdomain(PACKAGE);
    bind_textdomain_codeset(PACKAGE, "UTF-8");
    bind_textdomain_codeset("libc", "UTF-8"); /* for strerror() */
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
