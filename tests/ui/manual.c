/* Whatever the program offers has an entry in the manual. */
#include <string.h>

#include "lessons/registry.h"
#include "scene/scene.h"
#include "tests/program/shell.h"
#include "ui/screens/app/bindings.h"

/* From a heading such as ".Ss queens" to the next heading. */
static const char *section(const char *page, const char *heading)
{
    const char *start = strstr(read_source_file(format("man/%s", page)), format("\n%s\n", heading));
    REQUIRE(start, "%s lacks \"%s\"", page, heading);
    char *text = format("%s", start + 1);
    static const char *const headings[] = {"\n.Sh ", "\n.Ss "};
    for (size_t i = 0; i < COUNT_OF(headings); i++) {
        char *next = strstr(text, headings[i]);
        if (next)
            *next = '\0';
    }
    return text;
}

/* A mention in passing is not enough: the word must head an item, as in ".It Cm a , Cm b". */
static void assert_item(const char *text, const char *macro, const char *word)
{
    const char *start = format("\n.It %s ", macro);
    for (const char *at = text; (at = strstr(at, start));) {
        at++;
        const char *line = format("%.*s ", (int)strcspn(at, "\n"), at);
        if (strstr(line, format(" %s ", word)) || strstr(line, format(" \\&%s ", word)))
            return;
    }
    ck_abort_msg("\"%.*s\" lacks \".It %s %s\"", (int)strcspn(text, "\n"), text, macro, word);
}

static void assert_keys(const char *text, const Key *keys)
{
    for (const Key *key = keys; key->name; key++)
        assert_item(text, "Cm", key->name);
}

TEST_EACH(the_manual_has_every_lesson_with_its_keys, lesson_count)
{
    const char *text = section("algostep-lessons.7", format(".Ss %s", lessons[index]->name));
    assert_keys(text, lessons[index]->keys);
    assert_contains(text, ".Sy Cost");
    assert_contains(text, ".Sy Usual mistakes");
    assert_contains(text, ".Sy Legend");
}

TEST(the_manual_has_every_key_of_a_scene)
{
    assert_keys(section("algostep-scenario.5", ".Sh KEYS"), scene_keys);
}

TEST(the_manual_has_every_binding)
{
    const char *text = section("algostep.1", ".Sh KEYS");
    for (Action action = 0; action < ACTION_COUNT; action++)
        for (size_t i = 0; i < BINDING_PRESSES && bindings[action].presses[i]; i++)
            assert_item(text, "Ic", press_name(bindings[action].presses[i], true).text);
}

/* Checks each lower-case word that follows `lead` in the usage. */
static void assert_usage(const char *lead, const char *heading, const char *macro)
{
    const char *text = section("algostep.1", heading);
    size_t count = 0;
    for (const char *at = shell_output("algostep --help"); (at = strstr(at, lead));) {
        at += strlen(lead);
        const Span word = {at, strspn(at, "-abcdefghijklmnopqrstuvwxyz")};
        if (word.length > 0) {
            assert_item(text, macro, span_copy(&test_arena, word));
            count++;
        }
    }
    ck_assert_uint_gt(count, 0);
}

TEST(the_manual_has_every_command)
{
    assert_usage("\n  algostep ", ".Sh COMMANDS", "Cm");
}

TEST(the_manual_has_every_option)
{
    assert_usage("\n  -", ".Sh OPTIONS", "Fl"); /* Fl supplies the first dash */
}
