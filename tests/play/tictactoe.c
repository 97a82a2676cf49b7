#include <string.h>

#include "tests/support/matches.h"

/* Tries every line of play from here. */
static int count_wins(Match *match)
{
    if (match->turn.is_over)
        return strstr(match->turn.words.chars, "You win") != NULL;
    int wins = 0;
    for (size_t i = 0; i < match->turn.count; i++) {
        play_moves(match, format("%s", match->turn.choices[i].text.text));
        wins += count_wins(match);
        ck_assert(match_undo(match));
    }
    return wins;
}

TEST_EACH(no_line_of_play_beats_the_full_search, 2)
{
    Match *match = open_match("tictactoe", (int)index);
    ck_assert_uint_eq(match->turn.count, 9 - index);
    ck_assert_int_eq(count_wins(match), 0);
    assert_contains(play_by_hints(match), "It is a draw. That is the best");
    match_close(match);
}

TEST_EACH(looking_one_move_ahead_can_be_beaten, 2)
{
    Match *match = open_match("tictactoe depth=1", (int)index);
    assert_contains(play_by_hints(match), "You win! Looking further");
    match_close(match);
}

TEST(a_square_is_typed_with_or_without_its_comma)
{
    Match *match = open_match("tictactoe", 0);
    ck_assert_str_eq(play_moves(match, "22"), "");
    assert_contains(play_illegal(match, "2,2"), "already holds an X");
    assert_contains(play_illegal(match, "1 1"), "already holds an O");
    assert_contains(play_illegal(match, "41"), "from 1 to 3");
    assert_contains(play_illegal(match, "2"), "as in 2,3 or 23");
    assert_contains(play_illegal(match, "233"), "as in 2,3 or 23");
    match_close(match);
}

TEST(a_lost_draw_and_a_lost_win_are_named)
{
    Match *match = open_match("tictactoe", 1);
    assert_contains(play_moves(match, "1,2"), "a mistake: X can now force a win. 2,2 would");
    assert_contains(play_by_hints(match), "The computer wins. You could have forced a draw.");
    match_close(match);
    match = open_match("tictactoe board=XX./OO./...", 0);
    assert_contains(play_moves(match, "3,3"), "can lose, but 1,3 would");
    match_close(match);
}

TEST(a_hint_admits_that_it_cannot_see_the_end)
{
    Match *match = open_match("tictactoe size=5", 0);
    Move move;
    Text why = text_new(&match->arena);
    ck_assert(match->game->best(match->position, &move, &why));
    assert_contains(why.chars, "safe for 5 moves. The search cannot see the end");
    match_close(match);
}
