#include "lessons/tictactoe/tictactoe.h"
#include "tests/support/quizzes.h"

#define TWO_LEFT "tictactoe board=XOX/OXO/.X. turn=O"
#define THREE_LEFT "tictactoe board=XOX/OXO/..."

TEST(the_answers_in_tictactoe_are_right)
{
    /* Whichever corner O takes, X completes a diagonal in the other. */
    ck_assert_str_eq(quiz_answers(TWO_LEFT), "α=-∞ β=loss;α=loss β=∞;α=loss β=loss;α=loss β=∞;");
    ck_assert_str_eq(quiz_answers(TWO_LEFT " prune=no"), "loss;");
    ck_assert_str_eq(quiz_answers("tictactoe board=XOX/O.X/O.. depth=1"),
                     "α=0 β=∞;α=0 β=∞;α=win+2 β=∞;3,3;");
}

TEST(a_board_below_a_cut_cites_the_move_that_caused_it)
{
    const Moment end = last_step(THREE_LEFT);
    const Subject first = search_follow(&end, (const int[]){0}, 1).subject;
    const Subject second = search_follow(&end, (const int[]){1}, 1).subject;
    const Subject skipped = search_follow(&end, (const int[]){1, 1, 0}, 3).subject;
    const Explanation why = explain_at(THREE_LEFT, STEP_LAST, skipped);
    assert_contains(why.words.chars,
                    "O had a move worth win, while X had an earlier one worth win+2");
    ck_assert_uint_eq(why.sources[0], second);
    ck_assert_uint_eq(why.sources[1], first);
    assert_contains(explain_at(THREE_LEFT, 2, skipped).words.chars, "not come to");
}
