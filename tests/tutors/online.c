/* The tutors of the online lessons, against known answers. */
#include "lessons/addition/addition.h"
#include "lessons/floyd/floyd.h"
#include "lessons/pumps/pumps.h"
#include "lessons/spanning/spanning.h"
#include "tests/support/quizzes.h"

static const struct {
    const char *arguments, *answers;
} quizzes[] = {
    {"pumps", "1;5;2;3;1;2;10;2;2;11;3;0;"},
    {"pumps pumps=1 duration=4 arrivals=1,2,20", "5;3;9;0;"},
    {"addition", "0;3;none;none;600;5;"},
    {"addition a=958 b=147", "1;none;10;"},
    {"insertion", "0;2;0;4;2;4;"},
    {"insertion values=3,5,3", "0;1;"},
    {"spanning", "no;yes;a-d;yes;b-c;yes;b-f;"},
    {"spanning edges=a-b:4,a-b:4,a-b:1,a-a:1", "yes;new;yes;old;yes;"},
    {"floyd edges=a>b:2,b>c:6,a>c:9,b>c:1", "8;no;yes;3;"},
    {"floyd edges=a>b:2,a>c:3,b>c:6", "3;"},
};

TEST_EACH(the_answers_in_online_lessons_are_right, COUNT_OF(quizzes))
{
    ck_assert_str_eq(quiz_answers(quizzes[index].arguments), quizzes[index].answers);
}

TEST(online_explanations_name_their_causes)
{
    assert_explains("pumps", pumps_car_subject(4),
                    "Pump 2 was free first, but car 2 had it until 6");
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
