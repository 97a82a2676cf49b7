#include "backtrack/puzzle.h"
#include "tests/support/quizzes.h"

TEST(the_answers_about_four_queens_are_right)
{
    /* It places a1 b3 b4 c2 a2 b4 c1 d3, and goes back after b3 and after c2. */
    ck_assert_str_eq(quiz_answers("queens n=4"), "no;yes;b4;4;no;yes;c2;yes;a2;yes;a2;no;1;no;");
}

TEST(starting_again_after_going_back_is_a_usual_mistake)
{
    const Question question = question_at(open_scene("queens n=4"), 10);
    assert_contains(question.words.chars, "Column c has no row left");
    ck_assert_str_eq(question.answer.text, "b4");
    ck_assert_str_eq(question.mistakes[0].answer.text, "b3");
    assert_contains(question.mistakes[0].words, "does not start again");
}

TEST(a_square_cites_its_attacker)
{
    const Explanation why = explain_at("queens n=4", 1, choice_subject((Choice){3, 3}));
    assert_contains(why.words.chars, "d4 is attacked along a diagonal by the queen on a1");
    ck_assert_uint_eq(why.sources[0], choice_subject((Choice){0, 0}));
}

TEST(an_old_branch_is_explained_by_its_own_queens)
{
    const Assignment branch = {3, {0, 1, 2}, {0, 2, 0}};
    const Explanation why = explain_at("queens n=4", STEP_LAST,
                                       branch_subject(open_scene("queens n=4")->input, &branch));
    assert_contains(why.words.chars,
                    "branch a1 b3 c1. c1 is attacked along its row by the queen on a1");
    ck_assert_int_eq(why.step, 5);
}
