#include <math.h>

#include "search/mcts/shown.h"
#include "tests/support/languages.h"
#include "tests/support/matches.h"

TEST(the_visits_are_the_same_on_every_machine)
{
    assert_solves("mcts", "'move': [1, 2], 'visited': 45, 'visits': [9, 19, 6, 6, 10]");
    assert_solves("tictactoe board=.../.../... search=mcts",
                  "'visits': [139, 66, 152, 70, 157, 71, 145, 91, 109]");
}

TEST(the_scenarios_make_their_points)
{
    assert_solves("mcts-centre", "'move': [2, 2]");
    assert_solves("mcts-too-few", "'move': [1, 1]");
    assert_solves("mcts-win", "'move': [3, 1]");
}

static const char *const forced[][2] = {
    {"XX./OO./...", "1, 3"}, {"X.O/X.O/...", "3, 1"}, {"XX./OO./X..", "2, 3"}, /* wins */
    {".../.OX/XO.", "1, 2"}, {"XX./.O./...", "1, 3"}, {"X../.O./O.X", "1, 3"}, /* blocks */
};

TEST_EACH(it_takes_a_win_and_blocks_a_loss, COUNT_OF(forced))
{
    assert_solves(format("tictactoe search=mcts board=%s", forced[index][0]),
                  format("'move': [%s]", forced[index][1]));
}

TEST(it_does_so_in_connect_four_too)
{
    assert_solves("connect search=mcts moves=121212", "'move': 1");
    assert_solves("connect search=mcts moves=12121", "'move': 1");
    assert_solves("connect search=mcts moves=11223", "'move': 4");
}

TEST(the_bonus_in_integers_is_that_of_the_formula)
{
    for (int32_t parent = 2; parent <= 1000000; parent += 1 + parent / 3)
        for (int32_t own = 1; own < parent; own *= 3)
            REQUIRE(fabs((double)exploration_bonus((Odds){own, 0}, parent) / 1e6 -
                         sqrt(2 * log(parent) / own)) < 1e-5,
                    "%d of %d", own, parent);
}

/* Every visit but a node's first goes on to a child, whose wins are the rival's. */
static bool check_counts(void *context, const Moment *moment)
{
    const Sampling *sampling = mcts_sampling(moment);
    *(int *)context = max_int(*(int *)context, sampling->inside);
    if (moment->kind != SEARCH_BACK_UP)
        return true;
    for (int depth = mcts_first_depth(moment); depth < sampling->inside; depth++) {
        const Family *family = mcts_fork(moment, depth).family;
        int32_t visits = depth > 0;
        int32_t half_wins = family->own.half_wins;
        for (int move = 0; move < family->moves; move++) {
            visits += family->children[move].visits;
            half_wins += family->children[move].half_wins;
        }
        REQUIRE(visits == family->own.visits && half_wins <= 2 * visits &&
                    half_wins >= 2 * visits - 2,
                "the counts are wrong at step %" PRId64, moment->step);
    }
    return true;
}

TEST(the_counts_add_up_however_deep_the_tree_grows)
{
    static const char *const inputs[] = {"mcts", "letters-large search=mcts playouts=10000"};
    int deepest = 0;
    for (size_t i = 0; i < COUNT_OF(inputs); i++)
        trace_run(mcts_run, open_scene(inputs[i])->input, &test_arena,
                  (Watcher){.see = check_counts, .context = &deepest});
    ck_assert_int_ge(deepest, MOST_FAMILIES);
}

TEST(with_enough_games_the_computer_holds_the_draw)
{
    Match *match = open_match("mcts playouts=5000", 0);
    assert_contains(play_by_hints(match), "It is a draw.");
    match_close(match);
}

TEST(the_figure_names_the_players_in_the_language)
{
    speak("el");
    const Moment end = last_step("connect search=mcts playouts=10");
    Figure figure = {.arena = &test_arena};
    mcts_illustrator.depict(&end, NULL, &figure);
    const Tree *tree = &figure.parts[0].tree;
    ck_assert_str_eq(tree->name_level(tree->context, 1, &(Ink){0}).text,
                     player_name(end.input, SIDE_MAX));
}
