#include "tests/support/matches.h"

TEST(a_worse_move_is_named_with_the_better_one)
{
    Match *match = open_match("minimax", 0);
    assert_contains(play_illegal(match, "4"), "from 1 to 3");
    assert_contains(play_moves(match, "3"), "force 2; move 1 would have made sure of 3");
    assert_contains(match->turn.words.chars, "ends at 2; you could have forced 3");
    match_close(match);
}

TEST(the_computer_opens_when_the_user_is_second)
{
    Match *match = open_match("minimax-greedy", 1);
    ck_assert_str_eq(match->moves[0].story, "The computer moves to child 2.");
    ck_assert(!match_undo(match));
    assert_contains(play_by_hints(match), "ends at 4");
    match_close(match);
}
