#include "lessons/letters/letters.h"
#include "tests/support/quizzes.h"

/* The endings, from the left: MAX holds A C (3), A B (5), B C (-2) and A B again (5). */
#define SMALL "letters letters=ABC words=AC:1,AB:3,A:2"

TEST(the_answers_in_letters_are_right)
{
    ck_assert_str_eq(quiz_answers(SMALL " prune=no"), "3;5;3;-2;5;-2;3;A;");
    ck_assert_str_eq(quiz_answers(SMALL),
                     "3;α=-∞ β=3;5;α=-∞ β=3;α=3 β=∞;-2;α=3 β=-2;yes;α=3 β=∞;A;");
}

TEST(a_pruned_ending_cites_the_letter_that_caused_it)
{
    const Explanation why = explain_at(SMALL, STEP_LAST, 7);
    assert_contains(why.words.chars,
                    "MIN had a move worth -2, while MAX had an earlier one worth 3");
    ck_assert_uint_eq(why.sources[0], 3);
    ck_assert_uint_eq(why.sources[1], 2);
}

TEST(a_word_is_explained_by_the_hands)
{
    assert_contains(explain_at(SMALL, 0, word_subject(1)).words.chars, "still in the pile");
    assert_contains(explain_at(SMALL, STEP_LAST, word_subject(1)).words.chars,
                    "MAX holds its A and MIN its B");
}

TEST(a_random_pile_suits_the_moves_that_were_given)
{
    const SearchInput *input = open_scene("letters seed=1 moves=Z,Q")->input;
    ck_assert_int_eq(((const LettersPosition *)input->start)->taken, 2);
}
