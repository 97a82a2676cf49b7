#include "tests/support/matches.h"

TEST(an_attacked_square_is_offered_but_gets_no_queen)
{
    Match *match = open_match("queens n=4", 0);
    ck_assert_str_eq(play_moves(match, "2 b4"), "");
    ck_assert_uint_eq(match->turn.count, 4);
    assert_contains(play_moves(match, "2"), "c2 is attacked along its row by the queen on a2");
    assert_contains(play_moves(match, "3"), "along a diagonal by the queen on b4");
    assert_contains(match->turn.words.chars, "column c");
    assert_contains(play_illegal(match, "d1"), "a row of column c");
    assert_contains(play_illegal(match, "5"), "from 1 to 4");
    match_close(match);
}

TEST(a_hopeless_queen_is_criticised_once_and_leads_to_a_dead_end)
{
    Match *match = open_match("queens n=4", 0);
    assert_contains(play_moves(match, "1"), "a1 the puzzle cannot be completed; a2 would work");
    ck_assert_str_eq(play_moves(match, "3"), "");
    ck_assert(match->turn.is_over);
    assert_contains(match->turn.words.chars, "column c are attacked: a dead end. Undo");
    match_close(match);
}

TEST_EACH(hints_solve_every_board_that_has_a_solution, 12)
{
    const int n = index < 11 ? (int)index + 1 : 26;
    Match *match = open_match(format("queens n=%d", n), 0);
    assert_contains(play_by_hints(match), n == 2 || n == 3 ? "has no solution" : "solved it");
    match_close(match);
}
