#include "lessons/connect/connect.h"

#include "search/deepening/deepening.h"
#include "search/lesson.h"
#include "tests/support/matches.h"
#include "tests/support/quizzes.h"

TEST(known_answers)
{
    static const char *const cases[][2] = {
        {"moves=4,4 depth=4", "0, 'outcome': 'undecided', 'move': 4, 'visited': 173"},
        {"moves=4433 depth=3", "1035, 'outcome': 'first', 'move': 5, 'visited': 119"},
        {"moves=1,7,1,7,1 depth=2", "-4, 'outcome': 'undecided', 'move': 1, 'visited': 47"},
        {"moves=2,3,3 width=5 height=4 line=3 depth=5 evaluate=none",
         "0, 'outcome': 'undecided', 'move': 3, 'visited': 531"},
        {"moves=4,3,5 depth=5 search=deepening", "3"},
        {"moves=4,3,5 depth=5 search=table", "3"},
        {"width=4 height=4 search=table", "0, 'outcome': 'draw'"},
        {"width=6 height=4 search=table", "-1000, 'outcome': 'second'"},
        {"width=5 height=4 search=table symmetry=yes", "0, 'outcome': 'draw'"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_solves(format("connect %s", cases[i][0]), format("'value': %s", cases[i][1]));
    assert_solves("tictactoe board=.../.../... search=deepening depth=4 evaluate=lines",
                  "'value': 1");
}

TEST(impossible_games_are_refused)
{
    assert_refuses("connect width=9 height=7", "up to 6 rows");
    assert_refuses("connect width=4 height=4 line=5", "set line to 4");
    assert_refuses("connect moves=4,8", "move 2: \"8\" is not a column");
    assert_refuses("connect moves=1111111", "move 7: column 1 is full");
    assert_refuses("connect moves=1212121", "move 7 ends the game");
    assert_refuses("connect depth=12 prune=no", "depth=8");
    assert_accepts("connect width=12 height=4 moves=12,11");
    assert_accepts("connect width=8 height=7 moves=8888888");
}

static const char *const boards[] = {"width=7", "width=8 height=7 line=5",
                                     "width=4 height=4 line=3", "width=12 height=3 line=3"};

/* The bitboards against a count that walks over the squares of the picture. */
TEST_EACH(a_board_scores_its_open_lines, COUNT_OF(boards))
{
    for (int seed = 0; seed < 30; seed++) {
        const SearchInput *input =
            open_scene(format("connect %s seed=%d", boards[index], seed))->input;
        const size_t own = lines_open_to(input, input->start, SIDE_MAX, &test_arena)->ray_count;
        const size_t rival = lines_open_to(input, input->start, SIDE_MIN, &test_arena)->ray_count;
        ck_assert_int_eq(connect_rules.score(input->game, input->start), (Score)own - (Score)rival);
    }
}

/* On one input, since what a seed makes depends on the search. */
static Verdict found_by(const SearchInput *given, const Method *method)
{
    SearchInput input = *given;
    input.method = method;
    input.prune = method ? PRUNE_YES : PRUNE_NO;
    input.sorts_moves = method == &table_method && input.rules->promising_move;
    Solution solution;
    ck_assert_int_eq(search_think(&input, (Poll){0}, &solution), PASS_FINISHED);
    return solution.root;
}

TEST_EACH(every_exact_search_agrees_with_minimax, COUNT_OF(boards))
{
    for (int seed = 0; seed < 20; seed++) {
        const char *game = format("connect %s depth=%d seed=%d search=table symmetry=%s",
                                  boards[index], 1 + seed % 5, seed, seed % 2 ? "yes" : "no");
        const SearchInput *input = open_scene(game)->input;
        const Verdict plain = found_by(input, NULL);
        const Method *const methods[] = {&negamax_method, &table_method};
        for (size_t i = 0; i < COUNT_OF(methods); i++) {
            const Verdict found = found_by(input, methods[i]);
            REQUIRE(found.value == plain.value && found.best == plain.best, "%s", game);
        }
        ck_assert_int_eq(found_by(input, &deepening_method).value, plain.value);
        const Moment quick = solve(game);
        const Moment stepped = last_step(game);
        ck_assert_mem_eq(search_tally(&quick), search_tally(&stepped), sizeof(Tally));
    }
}

TEST_EACH(deepening_agrees_with_minimax_on_the_other_games, 2)
{
    for (int seed = 0; seed < 30; seed++) {
        const SearchInput *input =
            open_scene(format("%s seed=%d", index == 0 ? "tictactoe" : "letters", seed))->input;
        ck_assert_int_eq(found_by(input, &deepening_method).value, found_by(input, NULL).value);
    }
}

TEST(each_pass_tries_the_last_best_move_first)
{
    ck_assert_str_eq(quiz_answers("deepening moves=4433 depth=1 evaluate=none"),
                     "no;no;no;no;no;no;");
    assert_explains("deepening-second-thoughts", trial_subject(5, 4), "best in pass 4");
    assert_explains("deepening-second-thoughts", pass_subject(3), "no move was better than move 5");
}

TEST(a_careless_player_loses_and_is_told_why)
{
    Match *match = open_match("connect", 0);
    assert_contains(play_illegal(match, "8"), "from 1 to 7");
    assert_contains(play_moves(match, "1 7 1 7"), "Ring can now force a win");
    assert_contains(match->turn.words.chars, "The computer wins.");
    match_close(match);
}
