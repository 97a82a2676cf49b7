/* Translations: the template, and a catalogue at work. */
#include "base/language.h"

#include <locale.h>
#include <stdlib.h>

#include "tests/program/shell.h"

#define REFUSAL "--json and --brief exclude each other; keep one of them"

/* Three plural forms, which English could not give by chance, in another encoding than UTF-8. */
static const char catalogue[] =
    "msgid \"\"\n"
    "msgstr \"Content-Type: text/plain; charset=ISO-8859-1\\n\"\n"
    "\"Plural-Forms: nplurals=3; plural=n == 1 ? 0 : n == 2 ? 1 : 2;\\n\"\n"
    "msgid \"" REFUSAL "\"\n"
    "msgstr \"pas les deux \xE0 la fois\"\n"
    "msgid \"%d leaf\"\n"
    "msgid_plural \"%d leaves\"\n"
    "msgstr[0] \"%d seule\"\n"
    "msgstr[1] \"%d, un duo\"\n"
    "msgstr[2] \"%d \xE0 la fois\"\n";

/* Lays the directory out as a build tree. False where no locale here heeds LANGUAGE. */
static bool make_catalogue(void)
{
    write_file("xx.po", catalogue);
    shell_output("mkdir -p src/po/xx/LC_MESSAGES && ln -s '" BUILD_DIR "/algostep' . &&"
                 " msgfmt -o src/po/xx/LC_MESSAGES/algostep.mo xx.po");
    /* glibc ignores LANGUAGE in the C locale, and newer versions may in C.UTF-8 too. */
    const char *probe = shell_output("LANGUAGE=xx TEXTDOMAINDIR=src/po gettext algostep '%d leaf'");
    return machine_has(probe[3] == 's', "a locale in which gettext translates");
}

TEST(the_program_speaks_the_language_of_a_catalogue_in_its_build_tree)
{
    if (!make_catalogue())
        return;
    assert_fails("LANGUAGE=xx ./algostep solve queens --json --brief", 2, "pas les deux à la fois");
    assert_fails("LANGUAGE=yy ./algostep solve queens --json --brief", 2, REFUSAL);
    assert_fails("./algostep solve queens --json --brief", 2, REFUSAL);
}

static const char *count_leaves(int count)
{
    return format(PLURAL("%d leaf", "%d leaves", count), count);
}

TEST(a_count_takes_the_plural_form_of_the_catalogue)
{
    ck_assert_str_eq(count_leaves(2), "2 leaves");
    if (!make_catalogue())
        return;
    setenv("LC_ALL", setlocale(LC_CTYPE, NULL), true);
    setenv("LANGUAGE", "xx", true);
    language_begin(format("%s/algostep", test_directory()));
    ck_assert_str_eq(count_leaves(1), "1 seule");
    ck_assert_str_eq(count_leaves(2), "2, un duo");
    ck_assert_str_eq(count_leaves(5), "5 à la fois");
    setenv("LANGUAGE", "C", true);
    setlocale(LC_MESSAGES, "C");
}

TEST(xgettext_takes_all_sources_without_a_warning)
{
    const char *template =
        shell_output("unset MAKEFLAGS MFLAGS MAKELEVEL; pot=$PWD/algostep.pot; cd '" BUILD_DIR
                     "' && ${MAKE:-make} -s pot POT=\"$pot\" && cat \"$pot\"");
    assert_contains(template, "msgid \"" REFUSAL "\"");
}
