#include "tests/support/matches.h"

TEST(a_move_that_leaves_an_odd_column_is_named)
{
    Match *match = open_match("nim heaps=3,4,5", 0);
    assert_contains(play_illegal(match, "2"), "two numbers");
    assert_contains(play_illegal(match, "4 1"), "is not a heap");
    assert_contains(play_illegal(match, "1 4"), "the amount");
    assert_contains(play_moves(match, "3,1"), "take 2 from heap 1");
    assert_contains(play_by_hints(match), "With best play you would win");
    ck_assert(match_begin(match, 0));
    ck_assert_str_eq(play_moves(match, "1,2"), "");
    assert_contains(play_by_hints(match), "You win");
    match_close(match);
}

TEST(only_the_given_amounts_can_be_taken_from_a_heap)
{
    Match *match = open_match("nim heaps=1,4 take=2,3,9", 0);
    assert_contains(play_illegal(match, "1 1"), "nothing can be taken from heap 1");
    assert_contains(play_illegal(match, "2 1"), "only these amounts: 2, 3");
    match_close(match);
}

TEST(a_lost_game_of_huge_heaps_soon_ends)
{
    Match *match = open_match("nim 'heaps=1000000000000000000 1000000000000000000'", 0);
    assert_contains(play_by_hints(match), "No other moves would win");
    match_close(match);
}
