#include "tests/support/matches.h"

TEST(a_take_that_leaves_a_winning_pile_is_named)
{
    Match *match = open_match("winlose", 0);
    assert_contains(play_illegal(match, "2"), "from 10 you can take 1, 3 or 4");
    assert_contains(play_moves(match, "4"), "take 1 and leave 9");
    assert_contains(play_by_hints(match), "With best play you would win");
    ck_assert(match_begin(match, 0));
    ck_assert_str_eq(play_moves(match, "3"), "");
    assert_contains(play_by_hints(match), "You win: the computer cannot move from 0");
    match_close(match);
}

TEST(a_move_in_a_graph_is_the_name_of_its_end)
{
    Match *match = open_match("winlose moves=a>b,a>c,b>c", 0);
    assert_contains(play_illegal(match, "a"), "from a you can move to b or c");
    assert_contains(play_moves(match, "b"), "move to c");
    assert_contains(match->turn.words.chars, "cannot move from c, so you lose");
    match_close(match);
}

TEST(an_empty_pile_is_over_before_it_begins)
{
    Match *match = open_match("winlose pile=0", 1);
    ck_assert(match->turn.is_over);
    assert_contains(match->turn.words.chars, "You win");
    match_close(match);
}
