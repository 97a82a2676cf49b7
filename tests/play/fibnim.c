#include "tests/support/matches.h"

TEST(a_take_beyond_the_limit_is_refused_with_the_rule)
{
    Match *match = open_match("fibnim", 0);
    assert_contains(play_illegal(match, "20"), "the first move must be from 1 to 19");
    ck_assert_str_eq(play_moves(match, "2"), "");
    assert_contains(play_illegal(match, "3"), "twice the last, so it must be from 1 to 2");
    assert_contains(play_by_hints(match), "You win");
    match_close(match);
}

TEST(a_take_that_loses_is_named_with_the_smallest_term)
{
    Match *match = open_match("fibnim", 0);
    assert_contains(play_moves(match, "3"), "20 = 13 + 5 + 2. So it was better to take 2");
    assert_contains(play_by_hints(match), "With best play you would win");
    match_close(match);
}

TEST(a_winning_take_other_than_the_smallest_is_not_criticised)
{
    Match *match = open_match("fibnim stones=17", 0);
    ck_assert_str_eq(play_moves(match, "4"), "");
    match_close(match);
}

TEST_EACH(only_a_fibonacci_pile_is_lost_for_the_first_player, 40)
{
    const int stones = (int)index + 2;
    int fibonacci = 2;
    for (int before = 1; fibonacci < stones; before = fibonacci - before)
        fibonacci += before;
    for (int side = 0; side < 2; side++) {
        Match *match = open_match(format("fibnim stones=%d", stones), side);
        assert_contains(play_by_hints(match), (stones == fibonacci) == (side == 1)
                                                  ? "You win"
                                                  : "No other moves would win");
        match_close(match);
    }
}

TEST(the_largest_pile_is_called_for_whoever_holds_the_win)
{
    Match *match = open_match("fibnim stones=10^18", 0);
    assert_contains(play_by_hints(match), "after 200 moves, you have the winning position");
    ck_assert(match_begin(match, 0));
    assert_contains(play_moves(match, "999999999999999999"), "lets the computer win");
    assert_contains(match->turn.words.chars, "The computer wins");
    match_close(match);
}
