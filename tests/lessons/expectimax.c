#include <math.h>

#include "base/random.h"
#include "search/state.h"
#include "tests/support/matches.h"

TEST(known_answers)
{
    static const char *const cases[][2] = {
        {"expectimax tree=[[2,10],[5,5]]", "'value': 6, 'move': 1"},
        {"expectimax tree=[[2,10],[5,5]] levels=max,min", "'value': 5, 'move': 2"},
        {"expectimax tree=[[0,3,7],[4,4,6]]", "'value': 4.666667, 'move': 2"},
        {"expectimax tree=[[0.9*2,0.1*3],[1/2*[1,4],1/2*[8,0]]] levels=max,chance,min",
         "'value': 2.1, 'move': 1"},
        {"expectimax tree=[[1,6],[2,3]] levels=chance,max", "'value': 4.5, 'move': null"},
        {"expectimax tree=[[1,1,1],1]", "'value': 1, 'move': 1"},
        {"expectimax 'tree=[A*[0.25 * x:4, 3/4*y:-8],-9]'", "'value': -5, 'move': 1"},
        {"expectimax tree=[[1/3*-1000000,2/3*1000000]] levels=chance", "'value': 333333.333333"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_solves(cases[i][0], cases[i][1]);
}

TEST(bad_probabilities_are_refused)
{
    static const char *const cases[][2] = {
        {"[[0.5*1,0.4*2],3]", "in \"[0.5*1, 0.4*2]\" add up to 0.9"},
        {"[[0.5*1,2],3]", "only some"},
        {"[[1.5*1,-0.5*2],3]", "from 0 to 1"},
        {"[[1/0*1],3]", "\"1/0\" is no probability"},
        {"[[1,2,0.5*],3]", "before no child"},
        {"1*[1,2]", "before no child"},
        {"[0.5*1,0.5*2]", "MAX moves there"},
        {"[[1,inf],3]", "10^6"},
        {"[[1,1000001],3]", "10^6"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refuses(format("expectimax tree=%s", cases[i][0]), cases[i][1]);
}

TEST(probabilities_are_written_as_they_were_read)
{
    static const char written[] = "[[0.9*2, 0.1*x:3], [1/6*B[1, 4], 5/6*[8, 0]], [1, 2]]";
    GameTree tree;
    Error error;
    Text text = text_new(&test_arena);
    ck_assert(game_tree_read_weighted(written, (Poll){0}, &test_arena, &tree, &error));
    game_tree_write(&tree, 0, &text);
    ck_assert_str_eq(text.chars, written);
}

/* Writes a random tree for levels=max,chance,min, and returns its value by the definition. */
static double write_tree(Random *random, int depth, Text *text)
{
    if (depth == 5 || (depth > 0 && random_index(random, 6) == 0)) {
        const int64_t leaf = random_between(random, -9, 9);
        text_add(text, "%" PRId64 " ", leaf);
        return (double)leaf;
    }
    double v = depth % 3 == 0 ? -HUGE_VAL : depth % 3 == 1 ? 0 : HUGE_VAL;
    text_add(text, "[");
    for (int64_t left = 7, share; left > 0; left -= share) {
        share = random_between(random, 1, left);
        if (depth % 3 == 1)
            text_add(text, "%" PRId64 "/7*", share);
        const double c = write_tree(random, depth + 1, text);
        v = depth % 3 == 0 ? fmax(v, c) : depth % 3 == 1 ? v + c * (double)share / 7 : fmin(v, c);
    }
    text_add(text, "]");
    return v;
}

TEST_EACH(random_trees_have_the_value_of_the_definition, 40)
{
    Text tree = text_new(&test_arena);
    const double value = write_tree(&(Random){index}, 0, &tree);
    const Moment end = solve(format("expectimax levels=max,chance,min 'tree=%s'", tree.chars));
    ck_assert(fabs((double)search_result(&end)->value / 1e12 - value) < 1e-7);
}

TEST(play_speaks_of_expected_values)
{
    Match *match = open_match("expectimax-gamble", 0);
    assert_contains(play_moves(match, "sure"), "expected value of 5; move gamble has 6");
    assert_contains(match->moves[1].story, "probability 1/2");
    assert_contains(match->turn.words.chars,
                    "ends at 5. With best play, games end at 6 on average");
    match_close(match);
}

TEST(the_computer_rolls_by_the_probabilities)
{
    Match *match = open_match("expectimax tree=[[0*1,0.9*2,0.1*3],0]", 0);
    int counts[3] = {0};
    for (int i = 0; i < 1000; i++) {
        play_moves(match, "1");
        counts[match->moves[1].move.numbers[0]]++;
        match_undo(match);
    }
    ck_assert_int_eq(counts[0], 0);
    ck_assert(counts[2] > 70 && counts[2] < 130);
    match_close(match);
}

TEST(a_probability_with_a_colon_is_not_taken_for_a_name)
{
    assert_refuses("expectimax tree=[Bet[0.1:10,0.9:0],Stay:4]", "with a star");
    assert_refuses("expectimax tree=[Bet[1/6:12,5/6:0],Stay:4]", "with a star");
    assert_solves("expectimax tree=[Die[1:2,2:4],Stay:1]", "'value': 3");
}
