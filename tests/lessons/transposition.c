#include "search/table/shown.h"
#include "tests/support/matches.h"
#include "tests/support/quizzes.h"

TEST(tictactoe_has_its_known_number_of_positions)
{
    assert_solves("transposition board=.../.../...", "'value': 0");
    assert_solves("transposition-every-board",
                  "'visited': 16168, 'hits': 10690, 'positions': 5478");
    assert_solves("transposition-every-board symmetry=yes", "'positions': 765");
}

static const char *const games[][2] = {
    {"tictactoe", ""},
    {"tictactoe", "symmetry=yes"},
    {"tictactoe size=4 depth=3 evaluate=lines", "symmetry=yes"},
    {"letters", ""},
};

TEST_EACH(a_table_changes_neither_the_value_nor_the_move_of_minimax, COUNT_OF(games))
{
    for (int seed = 0; seed < 80; seed++) {
        const Scene *scene = open_scene(format("%s seed=%d prune=no", games[index][0], seed / 2));
        Text keys = text_new(&test_arena);
        text_add(&keys, "%s", scene->lesson->name);
        for (size_t i = 0; i < scene->keys.count; i++)
            if (strcmp(scene->keys.items[i].key, "prune") != 0)
                text_add(&keys, " '%s=%s'", scene->keys.items[i].key, scene->keys.items[i].value);
        const Moment plain = solve(format("%s prune=no", keys.chars));
        text_add(&keys, " search=table prune=%s %s", seed % 2 ? "yes" : "no", games[index][1]);
        const Moment quick = solve(keys.chars);
        const Moment stepped = last_step(keys.chars);
        const Verdict *due = search_result(&plain);
        REQUIRE(search_result(&quick)->value == due->value &&
                    search_result(&quick)->best == due->best &&
                    search_result(&stepped)->value == due->value &&
                    search_result(&stepped)->best == due->best,
                "%s", keys.chars);
        ck_assert_mem_eq(search_tally(&quick), search_tally(&stepped), sizeof(Tally));
    }
}

static bool check_meeting(void *context, const Moment *moment)
{
    const SearchInput *input = moment->input;
    const Record *record = table_found(moment);
    if (!record)
        return true;
    const SearchNode now = search_current(moment);
    const SearchNode earlier = record_node(moment, record, record->length);
    REQUIRE(now.subject != earlier.subject && !stamp_shows(record->replaced, moment) &&
                input->rules->key(input->game, &now.position, false) ==
                    input->rules->key(input->game, &earlier.position, false),
            "step %" PRId64 " shows the wrong way", moment->step);
    *(int *)context += moment->kind == SEARCH_ENTER;
    return true;
}

TEST(the_earlier_way_is_another_way_to_the_same_position)
{
    int searched_again = 0;
    trace_run(table_run, open_scene("transposition-weak-bound")->input, &test_arena,
              (Watcher){.see = check_meeting, .context = &searched_again});
    ck_assert_int_eq(searched_again, 2);
}

TEST(the_example_has_an_early_hit_which_cites_its_entry)
{
    const Moment hit =
        trace_run_to(table_run, open_scene("transposition")->input, 23, (Poll){0}, &test_arena)
            .last;
    ck_assert_int_eq(hit.kind, SEARCH_HIT);
    const Explanation why = explain_at("transposition", hit.step, hit.subject);
    ck_assert_uint_eq(why.count, 1);
    assert_contains(explain_at("transposition", hit.step, why.sources[0]).words.chars,
                    "only a bound");
}

TEST(the_computer_holds_the_draw_with_a_table)
{
    Match *match = open_match("transposition", 0);
    assert_contains(play_by_hints(match), "It is a draw.");
    match_close(match);
}

TEST(an_entry_is_explained_in_a_game_that_has_subjects_of_its_own)
{
    assert_explains("letters search=table", FIRST_RECORD_SUBJECT, "The table stored");
}
