/* How answers are read. */
#include "activity/marking.h"

#include "tests/support/languages.h"
#include "tests/support/lessons.h"

static const struct {
    const char *answer;
    AnswerForm form;
    const char *typed;
    Grade grade;
} cases[] = {
    {"1005", ANSWER_ITEMS, "1,005", GRADE_RIGHT},
    {"1,005", ANSWER_ITEMS, "1005", GRADE_RIGHT},
    {"1005", ANSWER_ITEMS, "1,050", GRADE_WRONG},
    {"1 100", ANSWER_ITEMS, "1,100", GRADE_RIGHT},
    {"4 6", ANSWER_ITEMS, "4-6", GRADE_RIGHT},
    {"4-6", ANSWER_ITEMS, "4–6", GRADE_RIGHT},
    {"4-6", ANSWER_ITEMS, "4..6", GRADE_RIGHT},
    {"4-6", ANSWER_ITEMS, "from 4 to 6", GRADE_RIGHT},
    {"4-6", ANSWER_ITEMS, "4 - 6", GRADE_RIGHT},
    {"4-6", ANSWER_ITEMS, "6-4", GRADE_WRONG},
    {"4-6", ANSWER_ITEMS, "4", GRADE_UNREADABLE},
    {"4 -6", ANSWER_ITEMS, "4, −6", GRADE_RIGHT},
    {"4 -6", ANSWER_ITEMS, "4 6", GRADE_WRONG},
    {"2", ANSWER_ITEMS, "$2", GRADE_RIGHT},
    {"$2", ANSWER_ITEMS, "+2.", GRADE_RIGHT},
    {"7", ANSWER_ITEMS, "7 leaves read", GRADE_RIGHT},
    {"7", ANSWER_ITEMS, "seven", GRADE_UNREADABLE},
    {"7", ANSWER_ITEMS, "7 8", GRADE_UNREADABLE},
    {"7", ANSWER_ITEMS, "=", GRADE_UNREADABLE},
    {"7", ANSWER_ITEMS, "99999999999999999999999", GRADE_UNREADABLE},
    {"≤2", ANSWER_ITEMS, "<= 2", GRADE_RIGHT},
    {"≤2", ANSWER_ITEMS, "2", GRADE_RIGHT},
    {"≤2", ANSWER_ITEMS, "≥2", GRADE_WRONG},
    {"0.5", ANSWER_ITEMS, "1/2", GRADE_RIGHT},
    {"0.5", ANSWER_ITEMS, "0,50", GRADE_RIGHT},
    {"2/6", ANSWER_ITEMS, "1/3", GRADE_RIGHT},
    {"1/3", ANSWER_ITEMS, "0.33", GRADE_WRONG},
    {"α=-∞ β=3", ANSWER_ITEMS, "α=-inf β=3", GRADE_RIGHT},
    {"α=-∞ β=3", ANSWER_ITEMS, "-oo 3", GRADE_RIGHT},
    {"α=-∞ β=3", ANSWER_ITEMS, "α -∞  β 3", GRADE_RIGHT},
    {"α=-∞ β=3", ANSWER_ITEMS, "beta = 3, alpha = -infinity", GRADE_RIGHT},
    {"α=-∞ β=3", ANSWER_ITEMS, "β=-inf α=3", GRADE_WRONG},
    {"α=-∞ β=3", ANSWER_ITEMS, "inf 3", GRADE_WRONG},
    {"α=draw β=∞", ANSWER_ITEMS, "α draw β ∞", GRADE_RIGHT},
    {"α=draw β=∞", ANSWER_ITEMS, "draw", GRADE_UNREADABLE},
    {"α=draw β=∞", ANSWER_ITEMS, "asdf", GRADE_UNREADABLE},
    {"α=draw β=∞", ANSWER_ITEMS, "β=draw α=inf", GRADE_WRONG},
    {"α=loss-1 β=win+2", ANSWER_ITEMS, "beta win+2, alpha loss-1", GRADE_RIGHT},
    {"α=loss-1 β=win+2", ANSWER_ITEMS, "loss-1 win+2", GRADE_RIGHT},
    {"α=loss-1 β=win+2", ANSWER_ITEMS, "loss-3 win+2", GRADE_WRONG},
    {"α=loss-1 β=loss-3", ANSWER_ITEMS, "loss-1 loss-3", GRADE_RIGHT},
    {"α=-∞ β=∞", ANSWER_ITEMS, "draw inf", GRADE_WRONG},
    {"draw", ANSWER_ITEMS, "asdf", GRADE_UNREADABLE},
    {"draw", ANSWER_ITEMS, "loss-1", GRADE_WRONG},
    {"α=3 β=3", ANSWER_ITEMS, "α=3 α=4", GRADE_WRONG},
    {"3 12 8", ANSWER_LIST, "[3, 12, 8]", GRADE_RIGHT},
    {"3 12 8", ANSWER_LIST, "3 8 12", GRADE_WRONG},
    {"3 12 8", ANSWER_LIST, "3 12", GRADE_WRONG},
    {"4 6 6", ANSWER_SET, "6, 6 and 4", GRADE_RIGHT},
    {"4 6 6", ANSWER_SET, "6 4 4", GRADE_WRONG},
    {"4 6", ANSWER_SET, "none", GRADE_WRONG},
    {"none", ANSWER_SET, "-", GRADE_RIGHT},
    {"none", ANSWER_SET, "4", GRADE_WRONG},
    {"Győr-Pécs", ANSWER_ITEMS, "győr → PÉCS", GRADE_RIGHT},
    {"B", ANSWER_ITEMS, "b", GRADE_RIGHT},
    {"A", ANSWER_ITEMS, "a", GRADE_WRONG}, /* the input has both */
};

static Marking mark(const Question *question, const char *typed)
{
    Settings input = {.arena = &test_arena};
    settings_add(&input, (Setting){"edges", "A-a,A-B,Győr-Pécs", .rank = RANK_USER});
    return mark_answer(question, typed, &input, &test_arena);
}

TEST_EACH(whatever_says_the_same_is_right, COUNT_OF(cases))
{
    Question question = question_new(&test_arena);
    question.answer = label("%s", cases[index].answer);
    question.form = cases[index].form;
    ck_assert_msg(mark(&question, cases[index].typed).grade == cases[index].grade, "%s for %s",
                  cases[index].typed, cases[index].answer);
}

static Question with_choices(const char *const *choices)
{
    Question question = question_new(&test_arena);
    question.answer = label("%s", choices[0]);
    for (; *choices; choices++)
        question_offer(&question, label("%s", *choices), NO_SUBJECT);
    return question;
}

TEST(a_choice_may_be_typed_in_short_if_that_is_clear)
{
    const Question players = with_choices(CHOICES("Player 2", "Player 1"));
    ck_assert_int_eq(mark(&players, "2").grade, GRADE_RIGHT);
    ck_assert_int_eq(mark(&players, "player 1").grade, GRADE_WRONG);
    ck_assert_int_eq(mark(&players, "player").grade, GRADE_UNREADABLE);
    const Question yes = with_choices(CHOICES("yes", "no"));
    ck_assert_int_eq(mark(&yes, "Y").grade, GRADE_RIGHT);
    ck_assert_int_eq(mark(&yes, "n").grade, GRADE_WRONG);
    ck_assert_str_eq(mark(&yes, "maybe").remark, "Pick one of the choices.");
}

TEST(names_that_differ_in_case_are_different_choices)
{
    const Question both = with_choices(CHOICES("A", "a", "B"));
    ck_assert_int_eq(mark(&both, "A").grade, GRADE_RIGHT);
    ck_assert_int_eq(mark(&both, "a").grade, GRADE_WRONG);
    const Question one = with_choices(CHOICES("A", "B"));
    ck_assert_int_eq(mark(&one, "a").grade, GRADE_UNREADABLE);
}

TEST(an_equal_answer_is_right_and_a_usual_mistake_is_named)
{
    Question question = question_new(&test_arena);
    question.answer = label("3");
    question_accept(&question, label("5"));
    question_foresee(&question, label("12"), "That is the largest.");
    question_foresee(&question, label("5"), "This is right by chance.");
    ck_assert_int_eq(mark(&question, "5").grade, GRADE_RIGHT);
    ck_assert_str_eq(mark(&question, "+12").remark, "That is the largest.");
    ck_assert_ptr_null(mark(&question, "8").remark);
}

static const struct {
    const char *language, *answer, *typed;
    Grade grade;
} foreign_cases[] = {
    {"el", "όχι", "ΟΧΙ", GRADE_RIGHT},
    {"el", "όχι", "no", GRADE_RIGHT},
    {"el", "όχι", "n", GRADE_RIGHT},
    {"el", "όχι", "Ναι", GRADE_WRONG},
    {"hu", "igen", "IGEN", GRADE_RIGHT},
    {"hu", "igen", "Yes", GRADE_RIGHT},
    {"hu", "veszt-1", "Veszt-1", GRADE_RIGHT},
    {"hu", "veszt-1", "loss-1", GRADE_RIGHT},
    {"hu", "veszt-1", "veszt-3", GRADE_WRONG},
    {"pl", "2.5", "2,5", GRADE_RIGHT},
    {"fr", "1\u00A0005", "1005", GRADE_RIGHT},
    {"fr", "1\u00A0005", "1 005", GRADE_RIGHT},
    {"fr", "1\u00A0005", "1 050", GRADE_WRONG},
    {"fr", "1 100", "1 100", GRADE_RIGHT},
};

TEST_EACH(an_answer_may_be_typed_in_the_language_or_in_english, COUNT_OF(foreign_cases))
{
    speak(foreign_cases[index].language);
    Question question = question_new(&test_arena);
    question.answer = label("%s", foreign_cases[index].answer);
    ck_assert_int_eq(
        mark_answer(&question, foreign_cases[index].typed, &(Settings){0}, &test_arena).grade,
        foreign_cases[index].grade);
}

TEST(a_key_takes_yes_and_no_in_the_language_and_is_saved_in_english)
{
    speak("el");
    ck_assert_str_eq(scene_value(open_scene("alphabeta prune=ΟΧΙ"), "prune"), "no");
}
