#include "lessons/addition/addition.h"

#include <string.h>

#include "base/random.h"
#include "tests/support/lessons.h"

TEST(known_answers)
{
    static const char *const cases[][3] = {
        {"123", "235", "358"},
        {"355", "245", "600"},
        {"35552", "24443", "59995"},
        {"66654", "33445", "100099"},
        {"567", "756", "1323"},
        {"0", "0", "0"},
        {"0", "9", "9"},
        {"10", "80", "90"},
        {"45", "54", "99"},
        {"1", "10", "11"},
        {"9", "99", "108"},
        {"9999999", "1", "10000000"},
        {"007", "0003", "10"},
        {"000", "0", "0"},
        {"+5", "+7", "12"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_solves(format("addition a=%s b=%s", cases[i][0], cases[i][1]),
                      format("'sum': '%s'", cases[i][2]));
}

/* A digit is certain when a carry from the unread columns would leave it as it is. */
static bool check_certainty(void *context, const Moment *moment)
{
    (void)context;
    const Addition *state = moment->frame;
    if (moment->kind != ADDITION_READ)
        return true;
    int64_t sum = 0;
    for (int column = 1; column < state->column; column++)
        sum = sum * 10 + addition_column_sum(moment->input, column);
    int certain = state->column;
    for (int64_t raised = sum + 1; raised != sum; raised /= 10, sum /= 10)
        certain--;
    REQUIRE(state->written == certain, "%d digits are written, but %d are certain", state->written,
            certain);
    return true;
}

/* Mostly 4s and 5s, so that runs of 9s are common. */
static int64_t random_operand(Random *random)
{
    int64_t number = 0;
    for (int64_t length = random_between(random, 1, 17); length > 0; length--)
        number = number * 10 + (random_index(random, 4) ? random_between(random, 4, 5)
                                                        : random_between(random, 0, 9));
    return number;
}

TEST(sums_are_right_and_each_digit_is_written_as_soon_as_it_is_certain)
{
    for (uint64_t seed = 0; seed < 1000; seed++) {
        Random random = {seed};
        const int64_t a = random_operand(&random);
        const int64_t b = random_operand(&random);
        const Scene *scene = open_scene(format("addition a=%" PRId64 " b=%" PRId64, a, b));
        const Addition *state = trace_run(scene->lesson->run, scene->input, &test_arena,
                                          (Watcher){.see = check_certainty})
                                    .last.frame;
        REQUIRE(strcmp(addition_sum(state), label_number(a + b).text) == 0,
                "%" PRId64 " + %" PRId64 " is not %s", a, b, state->digits);
    }
}

TEST(bad_input_is_refused_with_its_cause)
{
    assert_refuses("addition a=1,000", "thousands mark");
    assert_refuses("addition b=2.5", "decimal point");
    assert_refuses("addition a=-3", "minus sign");
    assert_refuses("addition a=−3", "minus sign");
    assert_refuses("addition a=+", "whole number");
    assert_refuses("addition a=12x", "whole number");
}

TEST(the_exercise_format)
{
    ck_assert_str_eq(solve_exercise("addition", "567\n756\n"), "1323");
    ck_assert_str_eq(solve_exercise("addition", "5 007"), "12");
    assert_contains(solve_exercise("addition", "1,000\n"), "thousands mark");
    assert_contains(solve_exercise("addition", "567\n"), "the file ends");
    assert_contains(solve_exercise("addition", "1\n2\n3\n"), "3: ");
}

TEST(a_power_of_ten_is_a_number_here_too)
{
    assert_solves("addition a=10^18 b=1", "'sum': \"1000000000000000001\"");
}

TEST(known_sheet_answers)
{
    const Sheet *sheet = sheet_of("addition");
    ck_assert_str_eq(sheet->questions[0].answer.chars, "360054");
    ck_assert_str_eq(sheet->questions[1].answer.chars,
                     "3, 3, 0; 5, 5, 0; 9, 5, 1; 9, 5, 2; 15, 5, 0; 4, 4, 0");
    ck_assert_str_eq(sheet->questions[2].answer.chars, "1 2 5 5 5 6 end");
    ck_assert_str_eq(sheet->questions[3].answer.chars, "3");

    sheet = sheet_of("addition a=995 b=5");
    ck_assert_str_eq(sheet->questions[0].answer.chars, "1000");
    ck_assert_str_eq(sheet->questions[1].answer.chars, "9, 0, 1; 9, 0, 2; 10, 0, 0");
    ck_assert_str_eq(sheet->questions[2].answer.chars, "3 3 3 end");
    ck_assert_str_eq(sheet->questions[3].answer.chars, "3");

    sheet = sheet_of("addition a=12 b=7");
    ck_assert_str_eq(sheet->questions[0].answer.chars, "19");
    ck_assert_str_eq(sheet->questions[1].answer.chars, "1, 1, 0; 9, 1, 1");
    ck_assert_str_eq(sheet->questions[2].answer.chars, "1 end end");
    ck_assert_str_eq(sheet->questions[3].answer.chars, "2");
}
