/* The tutors of the online lessons, against known answers. */
#include <string.h>

#include "activity/exam.h"
#include "activity/quiz.h"
#include "lessons/addition/addition.h"
#include "lessons/floyd/floyd.h"
#include "lessons/pumps/pumps.h"
#include "lessons/spanning/spanning.h"
#include "tests/support/answers.h"

static const struct {
    const char *arguments, *answers;
} quizzes[] = {
    {"pumps", "5;2;3;1;2;10;2;2;11;3;0;14;"},
    {"pumps pumps=1 duration=4 arrivals=1,2,20", "5;3;9;0;24;"},
    {"addition", "0;3;none;none;600;5;5;4;"},
    {"addition a=958 b=147", "1;0;none;10;5;5;"},
    {"insertion", "2;1;4;3;4;"},
    {"insertion values=3,5,3", "1;"},
    {"spanning", "no;yes;a-d;17;no;yes;b-c;16;yes;b-f;"},
    {"spanning edges=a-b:4,a-b:4,a-b:1,a-a:1", "yes;new;yes;old;1;yes;"},
    {"floyd edges=a>b:2,b>c:6,a>c:9,b>c:1", "2;8;no;yes;3;"},
    {"floyd edges=a>b:2,a>c:3,b>c:6", "1;3;"},
};

TEST_EACH(the_answers_in_online_lessons_are_right, COUNT_OF(quizzes))
{
    ck_assert_str_eq(quiz_answers(quizzes[index].arguments), quizzes[index].answers);
}

static const TypedAnswer answers[] = {
    {"pumps arrivals=0,1,2,6", 14, "2", GRADE_RIGHT, NULL},
    {"pumps arrivals=0,1,2,6", 14, "3", GRADE_WRONG, NULL},
    {"pumps", 24, "12", GRADE_WRONG, "before the car arrives"},
    {"addition", 12, "599", GRADE_WRONG, "must be added first"},
    {"addition a=544444444444446 b=55555555555557", 31, "600…0", GRADE_RIGHT, NULL},
    {"addition a=544444444444446 b=55555555555557", 31, "599…9", GRADE_WRONG, "added first"},
    {"insertion values=3,5,3", 7, "2", GRADE_WRONG, "stable"},
    {"spanning edges=a-b:5,b-c:5,a-c:1", 7, "a-b", GRADE_RIGHT, NULL},
    {"spanning edges=a-b:5,b-c:5,a-c:1", 7, "c-b", GRADE_RIGHT, NULL},
    {"spanning edges=a-b:5,b-c:5,a-c:1", 7, "a-c", GRADE_WRONG, "can replace"},
    {"floyd", 24, "1", GRADE_WRONG, "Longer paths"},
};

TEST_EACH(equal_answers_are_right_and_usual_mistakes_are_named, COUNT_OF(answers))
{
    assert_marked(answers[index]);
}

static const struct {
    const char *arguments, *answers;
} whole_runs[] = {
    {"pumps", "5;14;4;"},
    {"addition a=35552 b=24443", "4;"},
    {"addition a=35 b=24", "2;none;"},
    {"insertion values=5,8,3,1", "5;6;3 5 8;"},
    {"spanning edges=a-b:4,b-c:8,a-c:3", "7;"},
    {"floyd edges=a>b:2,a>c:9,b>c:3", "5;"},
};

/* Those at the end may depend on a random choice, and are left out. */
TEST_EACH(the_answers_about_whole_online_runs_are_right, COUNT_OF(whole_runs))
{
    const Sheet *sheet = sheet_of(whole_runs[index].arguments);
    Text all = text_new(&test_arena);
    for (size_t i = 0; i < sheet->typed_count; i++)
        text_add(&all, "%s;", sheet->typed[i].answer.text);
    const char *known = whole_runs[index].answers;
    REQUIRE(strncmp(all.chars, known, strlen(known)) == 0, "%s: %s", whole_runs[index].arguments,
            all.chars);
}

TEST_EACH(questions_about_whole_online_runs_are_short, 5)
{
    enum { DRAWS = 100, MOST_COLUMNS = 215 /* three lines, less what wrapping wastes */ };
    static const char *const names[] = {"pumps", "addition", "insertion", "spanning", "floyd"};
    const Scene *model = open_scene(names[index]);
    for (uint64_t seed = 0; seed < DRAWS; seed++) {
        Problem problem;
        ck_assert(problem_draw(model, seed, (Poll){0}, &test_arena, &problem, &(Error){0}));
        ck_assert_uint_gt(problem.sheet.typed_count, 0);
        for (size_t i = 0; i < problem.sheet.typed_count; i++) {
            const Question *question = &problem.sheet.typed[i];
            REQUIRE(text_columns(question->words.chars) <= MOST_COLUMNS &&
                        text_columns(question->reason.chars) <= MOST_COLUMNS,
                    "too long: %s %s", question->words.chars, question->reason.chars);
        }
    }
}

TEST(the_largest_station_is_stated_in_one_line)
{
    const Scene *scene = open_scene("pumps pumps=1000 duration=1000000000");
    Text problem = text_new(&test_arena);
    scene->lesson->state_problem(scene->input, &problem);
    assert_contains(problem.chars, "1,000,000,000 minutes");
    ck_assert_int_le(text_columns(problem.chars), PROBLEM_MAX_WIDTH);
}

TEST(online_explanations_name_their_causes)
{
    assert_explains("pumps", pumps_car_subject(4),
                    "Pump 2 was free first, but car 2 used it until 6");
    ck_assert_int_eq(
        assert_explains("pumps", pumps_pump_subject(0), "10, when its last car, car 4"), 16);
    assert_explains("addition", addition_digit_subject(2),
                    "15 in column 5 sent a carry through the 9s, so the digit is 6");
    assert_explains("insertion", 3, "passed 2 larger values. Since then, 1 smaller value has");
    assert_explains("spanning", spanning_edge_subject(1), "at most 6");
    ck_assert_int_eq(
        assert_explains("floyd edges=a>b:2,b>c:6", floyd_cell_subject(0, 2), "2 + 6 + 0"), 8);
}

TEST(a_random_sum_has_a_carry_that_crosses_pending_nines)
{
    for (int seed = 0; seed < 100; seed++) {
        const Addends *input = open_scene(format("addition seed=%d", seed))->input;
        bool crosses = false;
        for (int column = 3; column <= input->columns; column++)
            crosses |= addition_column_sum(input, column) > 9 &&
                       addition_column_sum(input, column - 1) == 9 &&
                       addition_column_sum(input, column - 2) == 9;
        REQUIRE(crosses, "seed=%d has no such carry", seed);
    }
}

TEST(pumps_are_compared_with_one_pump_more)
{
    const Scene *scene = open_scene("pumps pumps=2");
    ck_assert_str_eq(scene->lesson->tutor->contrast(scene->input).text, "pumps=3");
}
