#include "tests/support/matches.h"

TEST(the_greedy_end_is_named_with_the_points_that_it_loses)
{
    Match *match = open_match("ends numbers=2,9,1,1", 0);
    assert_contains(play_illegal(match, "2"), "L for the left or R for the right");
    assert_contains(play_moves(match, "left"),
                    "7 points: with the 1 on the right you were sure to get 10");
    assert_contains(play_by_hints(match), "You lose, 3 to 10. With best play you would get 10");
    match_close(match);
}

TEST(the_second_player_can_win_an_odd_row)
{
    Match *match = open_match("ends numbers=1,9,-2", 1);
    ck_assert_str_eq(match->moves[0].move.text.text, "R");
    assert_contains(play_by_hints(match), "You win, 9 to -1. That is the most");
    match_close(match);
}

TEST(the_longest_row_is_played_to_its_end)
{
    Text arguments = text_new(&test_arena);
    text_add(&arguments, "ends numbers=0");
    for (int i = 1; i < 5000; i++)
        text_add(&arguments, ",%d", i % 2);
    Match *match = open_match(arguments.chars, 0);
    play_moves(match, "R");
    while (!match->turn.is_over)
        play_moves(match, match->moves[match->count - 1].move.text.text);
    assert_contains(match->turn.words.chars, "You win, 2500 to 0");
    match_close(match);
}
