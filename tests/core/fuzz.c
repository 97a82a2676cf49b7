/* A quick, seeded run of what tests/fuzz does at length: good inputs, damaged at random. */
#include <string.h>

#include "activity/activity.h"
#include "base/random.h"
#include "lessons/registry.h"
#include "scene/bundle.h"
#include "scene/lecture.h"
#include "tests/support/matches.h"
#include "tests/support/readers.h"

enum { DAMAGED_COPIES = 40 };

static Span damage(const char *prefix, size_t prefix_length, const char *good, Random *random)
{
    static const char *const splinters[] = {
        "[",  "]", "(",  ",",    ";",    "-",        ">",  ":",
        "..", "=", "\n", "\r",   " ",    "\"",       "0",  "9",
        "a",  "X", "−",  "\x1b", "\xff", "\xe2\x88", "%s", "99999999999999999999",
    };
    Text text = text_new(&test_arena);
    text_add_bytes(&text, prefix, prefix_length);
    const size_t rarity = 2 + strlen(good) / 2;
    for (; *good; good++) {
        const size_t fate = random_index(random, 2 * rarity);
        if (fate == 0)
            text_add(&text, "%s", splinters[random_index(random, COUNT_OF(splinters))]);
        if (fate != 1)
            text_add_bytes(&text, good, 1);
    }
    return (Span){text.chars, text.length};
}

TEST(damaged_scenarios_are_read_or_refused)
{
    Random random = {1};
    size_t accepted = 0;
    for (size_t i = 0; i < bundle_count * DAMAGED_COPIES; i++)
        accepted += (bundle_is_lecture(&bundle[i % bundle_count]) ? feed_lecture : feed_scenario)(
            damage("", 0, bundle[i % bundle_count].text, &random));
    ck_assert(accepted > 0 && accepted < bundle_count * DAMAGED_COPIES);
}

TEST_EACH(other_damaged_texts_are_read_or_refused, 4)
{
    size_t queens = 0;
    while (strcmp(lessons[queens]->name, "queens") != 0)
        queens++;
    const struct {
        bool (*feed)(Span bytes);
        size_t choices;
        const char *good;
    } readers[] = {
        {feed_lecture, 0, read_source_file("tests/released/2.0/lecture.md")},
        {feed_progress, 0, read_source_file("tests/released/2.0/progress.json")},
        {feed_answer, 1, "α=loss-1 β=1,000\nalpha loss-1, beta 1000"},
        {feed_calls, 1, "get_n\nplace 1 1\ntake_back\nplace 1 2\n"},
    };
    const char choice = (char)queens;
    Random random = {index};
    int accepted = 0;
    for (int i = 0; i < 10 * DAMAGED_COPIES; i++)
        accepted += readers[index].feed(
            damage(&choice, readers[index].choices, readers[index].good, &random));
    ck_assert(accepted > 0 && accepted < 10 * DAMAGED_COPIES);
}

TEST_EACH(damaged_values_are_read_or_refused, lesson_count)
{
    const Key *keys = lessons[index]->keys;
    Random random = {index};
    size_t accepted = 0;
    size_t tried = 0;
    for (size_t key = 0; key < keys_count(keys); key++) {
        const char choices[] = {(char)index, (char)key};
        const char *good = keys[key].example ? keys[key].example : "2";
        for (int i = 0; i < DAMAGED_COPIES; i++, tried++)
            accepted += feed_value(damage(choices, sizeof choices, good, &random));
    }
    ck_assert(accepted > 0 && accepted < tried);
}

static const char *legal_move(const Scene *scene)
{
    if (scene->lesson->feed)
        return feeding_first_item(scene, (Poll){0}, &test_arena);
    Match *match = open_match_on(scene, 0);
    Move move = {0};
    Text why = text_new(&test_arena);
    ck_assert(match->game->best(match->position, &move, &why));
    match_close(match);
    return format("%s", move.text.text);
}

TEST_EACH(damaged_moves_are_made_or_refused, lesson_count)
{
    const char choices[] = {(char)index, (char)keys_count(lessons[index]->keys)};
    const char *good = legal_move(open_scene(lessons[index]->name));
    Random random = {index};
    int accepted = 0;
    for (int i = 0; i < DAMAGED_COPIES; i++)
        accepted += feed_value(damage(choices, sizeof choices, good, &random));
    ck_assert(accepted > 0 && accepted < DAMAGED_COPIES);
}

TEST_EACH(damaged_exercises_are_read_or_refused, lesson_count)
{
    static const char *const files[] = {
        "2 2\n1 2 3 4\n",
        "4\n3 1 4 1\n",
        "12 345\n",
        "3\n0 1 0\n1 0 1\n0 1 0\n",
        "Dhc\n",
        "9\n",
        "3 2\n1 2 5\n2 3 4\n",
        "2 1\nA B\nAB 3\n",
        "5 2\n1 3\n",
        "3\n1 2\n",
        "1.3.\n.4.2\n2...\n...1\n",
        "X.O\n.X.\n...\n",
    };
    const char choice = (char)index;
    Random random = {index};
    size_t accepted = 0;
    for (size_t i = 0; i < COUNT_OF(files) * DAMAGED_COPIES; i++)
        accepted += feed_exercise(damage(&choice, 1, files[i % COUNT_OF(files)], &random));
    ck_assert((accepted > 0) == (lessons[index]->exercise != NULL));
    ck_assert(accepted < COUNT_OF(files) * DAMAGED_COPIES);
}
