#include "lessons/pursuit/pursuit.h"
#include "tests/support/matches.h"

enum { HUNTERS, FUGITIVE };

TEST(the_players_choose_their_starts_first)
{
    Match *match = open_match("pursuit 'graph=path 5'", HUNTERS);
    ck_assert_uint_eq(match->turn.count, 5);
    assert_contains(play_moves(match, "1"),
                    "With 3, the capture takes 2 hunter moves. With 1, the capture takes 4");
    assert_contains(play_by_hints(match), "after 4 hunter moves. You could have caught F in 2");
    match_close(match);
}

TEST(an_illegal_move_is_told_what_is_allowed)
{
    Match *match = open_match("pursuit 'graph=path 5' stay=none 'start=2 5'", HUNTERS);
    assert_contains(play_illegal(match, "4"), "no edge leads from 2 to 4; choose from 1, 3");
    assert_contains(play_illegal(match, "2"), "H must move; choose from 1, 3");
    assert_contains(play_illegal(match, "x"), "no vertex");
    match_close(match);
}

TEST(each_hunter_moves_in_turn)
{
    Match *match = open_match("pursuit-two-hunters", HUNTERS);
    play_moves(match, "2");
    assert_contains(match->turn.words.chars, "H2");
    match_close(match);
}

TEST(a_fugitive_can_throw_its_escape_away)
{
    Match *match = open_match("pursuit 'graph=cycle 4' 'start=1 3'", FUGITIVE);
    assert_contains(play_moves(match, "3"), "With 4, F can escape for ever");
    assert_contains(match->turn.words.chars, "You could have escaped");
    match_close(match);
}

TEST(a_hunter_who_idles_lets_the_position_come_back)
{
    Match *match = open_match("pursuit 'graph=path 3' 'start=1 3'", HUNTERS);
    assert_contains(play_moves(match, "1"), "With 2, the capture takes 2");
    play_moves(match, "1");
    assert_contains(match->turn.words.chars, "has come back");
    assert_contains(match->turn.words.chars, "caught F in 2");
    match_close(match);
}

TEST(hints_achieve_what_solve_promises)
{
    static const char *const graphs[] = {"path 6", "cycle 5", "grid 2x3", "petersen", "a-b c"};
    static const char *const stays[] = {"both", "hunters", "none"};
    for (size_t i = 0; i < COUNT_OF(graphs) * COUNT_OF(stays) * 4; i++) {
        const char *arguments = format("pursuit 'graph=%s' stay=%s hunters=%zu", graphs[i / 12],
                                       stays[i / 4 % 3], i / 2 % 2 + 1);
        const Length turns = ((const PursuitFrame *)solve(arguments).frame)->turns;
        Match *match = open_match(arguments, (int)(i % 2));
        assert_contains(play_by_hints(match), turns == INFINITE
                                                  ? "No hunter could do better"
                                                  : format("after %" PRIu32 " hunter move", turns));
        match_close(match);
    }
}
