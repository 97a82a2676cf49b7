#include "tests/support/matches.h"

#define ONE_WORD "letters letters=ABCD words=B:3"

TEST(lost_points_are_named_with_the_better_letter)
{
    Match *match = open_match(ONE_WORD, 0);
    assert_contains(play_illegal(match, "C"), "first two letters, A or B");
    assert_contains(play_moves(match, "a"),
                    "6 points. It leads to a loss by 3. Taking B would lead to a win by 3");
    ck_assert_str_eq(match->moves[1].story, "The computer takes B, for 3 points.");
    assert_contains(play_by_hints(match), "You lose, 0 to 3. Best play would have given you a win");
    match_close(match);
}

TEST(an_equal_letter_is_not_criticised)
{
    Match *match = open_match(ONE_WORD, 1);
    ck_assert_str_eq(play_moves(match, "C"), "");
    assert_contains(match->turn.words.chars, "You lose, 0 to 3. That is the best");
    match_close(match);
}

TEST(the_reasoning_starts_after_every_move_so_far)
{
    Match *match = open_match("letters-midgame", 1);
    play_moves(match, "E");
    Reasoning reasoning;
    ck_assert(match_reason(match, &match->arena, &reasoning));
    ck_assert_str_eq(settings_find(&reasoning.changes, "moves")->value, "P L N E");
    match_close(match);
}

TEST(a_pile_of_one_letter_is_a_game)
{
    Match *match = open_match("letters letters=A words=A:2", 0);
    assert_contains(play_illegal(match, "B"), "only A is left");
    assert_contains(play_by_hints(match), "You win, 2 to 0");
    match_close(match);
}
