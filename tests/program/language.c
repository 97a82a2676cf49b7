/* Choosing a language, and what stays English in all of them. */
#include "lessons/registry.h"
#include "tests/program/shell.h"
#include <string.h>

#include "tests/support/languages.h"

#define REFUSED "algostep solve queens --json --brief"
#define REFUSAL "--json and --brief exclude each other; keep one of them"

static const char *in_language(const char *code, const char *english)
{
    speak(code);
    const char *words = _(english);
    ck_assert(words != english);
    speak("en"); /* a shell would inherit it */
    return words;
}

TEST(the_language_comes_from_the_locale_the_option_or_the_key)
{
    static const char *const commands[] = {
        "LANGUAGE=hu " REFUSED,
        "unset LANGUAGE LC_ALL; LC_CTYPE=C.UTF-8 LANG=hu_HU.UTF-8 " REFUSED,
        "LANGUAGE=fr " REFUSED " --lang hu",
        REFUSED " --LANG=HU",
        REFUSED " lang=hu",
    };
    const char *hungarian = in_language("hu", REFUSAL);
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        assert_fails(commands[i], 2, hungarian);
    assert_fails("LANGUAGE=hu " REFUSED " --lang en", 2, REFUSAL);
    assert_fails("LANGUAGE=de " REFUSED, 2, REFUSAL);
    assert_fails("algostep list --lang de", 2, "--lang must be en, el, fr, hu or pl");
}

TEST(it_switches_in_the_c_locale_too)
{
    const char *line = shell_output("LC_ALL=C algostep trace queens n=4 --lang pl | head -1");
    ck_assert_str_eq(line, shell_output("algostep trace queens n=4 --lang pl --ascii | head -1"));
    ck_assert_str_ne(line, shell_output("algostep trace queens n=4 --ascii | head -1"));
}

TEST(a_hint_keeps_to_ascii_too)
{
    const char *hint = shell_run("algostep solve minimax --brief --lang el --ascii").errors;
    assert_contains(hint, "alphabeta");
    ck_assert_uint_eq(utf8_ascii_prefix(hint, strlen(hint)), strlen(hint));
}

TEST(it_says_so_when_it_cannot_switch)
{
    shell_output("mkdir -p src/po && cp '" BUILD_DIR "/algostep' bare");
    assert_contains(shell_run("./bare list --lang el").errors, "cannot switch to the language el");
    write_file("a.ini", "lesson = queens\nlang = el\n");
    assert_contains(shell_run("./bare solve a.ini").errors, "cannot switch to the language el");
}

TEST(each_scene_has_its_own_language_unless_the_user_chooses_one)
{
    const char *title = lessons[0]->title;
    write_file("a.ini", format("lesson = %s\nstops = 0\n[A]\nlang = el\n[B]\n[C]\nlang = fr\n",
                               lessons[0]->name));
    const char *screens = shell_output("algostep export a.ini");
    assert_contains(screens, format("%s › A", in_language("el", title)));
    assert_contains(screens, format("%s › B", title));
    assert_contains(screens, format("%s › C", in_language("fr", title)));
    assert_contains(shell_output("algostep export a.ini --lang en"), format("%s › A", title));
}

TEST_EACH(what_scripts_read_stays_english, language_count() - 1)
{
    const char *script =
        "for name in $(algostep list | cut -d' ' -f1 | grep -v -e -); do"
        " algostep solve $name $lang; algostep solve $name --brief $lang 2>hints; done;"
        "algostep chart alphabeta --vary height=2-3 --versus lesson=minimax $lang;"
        "algostep list $lang | cut -d' ' -f1; algostep judge guess $lang -- true | tail -1 | cut "
        "-d: -f1";
    const char *english = shell_output(script);
    assert_contains(english, "\nrejected\n");
    ck_assert_str_eq(shell_output(format("lang=--lang=%s; %s", languages[index + 1], script)),
                     english);
}

/* msgfmt --check holds each format against the English one as the program is built. */
TEST(every_catalogue_has_every_message_and_says_who_made_it)
{
    shell_output("unset MAKEFLAGS MFLAGS MAKELEVEL; pot=$PWD/algostep.pot; cd '" BUILD_DIR
                 "' && ${MAKE:-make} -s pot POT=\"$pot\"");
    assert_contains(shell_output("cat algostep.pot"), "msgid \"" REFUSAL "\"");
    for (const char *const *code = languages + 1; *code; code++) {
        const char *path = format("src/po/%s.po", *code);
        shell_output(format("msgfmt --check -o /dev/null '" SOURCE_DIR "/%s' && msgcmp '" SOURCE_DIR
                            "/%s' algostep.pot",
                            path, path));
        assert_contains(read_source_file(path), "\n# Glossary\n");
        assert_contains(read_source_file(path), "native speaker");
    }
}
