#include "tests/support/matches.h"

TEST(the_hint_keeps_to_a_class_though_best_play_gets_more)
{
    Match *match = open_match("ends-parity", 0);
    Text why = text_new(&test_arena);
    Move move;
    ck_assert(match->game->best(match->position, &move, &why));
    assert_contains(why.chars, "the 2 at position 6, and then only even positions");
    assert_contains(play_by_hints(match), "You win with at least half, 7 to 6");
    ck_assert(match_begin(match, 0));
    ck_assert_str_eq(play_moves(match, "L"), "");
    assert_contains(play_by_hints(match), "You win");
    match_close(match);
}

TEST(a_move_that_gives_up_half_is_named)
{
    Match *match = open_match("ends-parity numbers=2,9,1,1", 0);
    assert_contains(play_moves(match, "L"), "only 3 of 13 now. With the 1 on the right");
    assert_contains(play_by_hints(match), "With the even positions you were sure to get 10");
    match_close(match);
}

TEST_EACH(the_computer_takes_its_class_whatever_second_does, 8)
{
    Match *match = open_match("ends-parity", 1);
    for (int move = 0; move < 3; move++)
        ck_assert_str_eq(play_moves(match, index >> move & 1 ? "L" : "R"), "");
    assert_contains(match->turn.words.chars, "The computer wins with at least half, 7 to 6");
    match_close(match);
}
