#include "lessons/pumps/pumps.h"

#include "base/random.h"
#include "tests/support/lessons.h"

TEST(known_answers)
{
    static const char *const cases[][2] = {
        {"pumps pumps=2 duration=5 arrivals=1,2,3,4,12,13",
         "'departures': [6, 7, 11, 12, 17, 18], 'waiting': 6"},
        {"pumps pumps=1 duration=3 arrivals=0,0,10", "'departures': [3, 6, 13], 'waiting': 3"},
        {"pumps pumps=3 duration=4 arrivals=1,1,1,1,2,9,9",
         "'departures': [5, 5, 5, 9, 9, 13, 13], 'waiting': 7"},
        {"pumps pumps=2 duration=1000000000 arrivals=5,5,5,1000000000000",
         "'departures': [1000000005, 1000000005, 2000000005, 1001000000000], "
         "'waiting': 1000000000"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_solves(cases[i][0], cases[i][1]);
}

enum { MOST_PUMPS = 9, CARS = 40 };

/* Looks at every pump for every car. */
static void check_against_a_scan(const Moment *end)
{
    const PumpsInput *input = end->input;
    const Station *station = end->frame;
    int64_t free[MOST_PUMPS] = {0};
    int64_t waiting = 0;
    int pump_of[CARS];
    for (int car = 0; car < CARS; car++) {
        int best = 0;
        for (int pump = 1; pump < input->pumps; pump++)
            best = free[pump] < free[best] ? pump : best;
        const int64_t wait = max_int64(0, free[best] - input->arrivals.items[car]);
        free[best] = input->arrivals.items[car] + wait + input->duration;
        waiting += wait;
        pump_of[car] = best;
        REQUIRE(station->visits[car].departure == free[best], "car %d leaves wrongly", car + 1);
    }
    REQUIRE(station->waiting == waiting, "the total waiting is wrong");
    for (int pump = 0; pump < input->pumps; pump++)
        for (int car = station->pumps[pump].last_car; car != NO_CAR;
             car = station->visits[car].ahead)
            REQUIRE(pump_of[car] == pump, "car %d is at the wrong pump", car + 1);
}

TEST(the_heap_agrees_with_a_scan_even_on_ties)
{
    for (uint64_t seed = 0; seed < 400; seed++) {
        Random random = {seed};
        Text words = text_new(&test_arena);
        text_add(&words, "pumps pumps=%" PRId64, random_between(&random, 1, MOST_PUMPS));
        text_add(&words, " duration=%" PRId64 " arrivals=0", random_between(&random, 1, 8));
        for (int64_t car = 1, minute = 0; car < CARS; car++)
            text_add(&words, ";%" PRId64, minute += random_between(&random, 0, 2));
        const Moment end = solve(words.chars);
        check_against_a_scan(&end);
    }
}

TEST(bad_input_is_refused_with_its_cause)
{
    assert_refuses("pumps arrivals=1,5,4", "car 3 arrives at 4, before car 2 at 5");
    assert_refuses("pumps pumps=0", "from 1 to 1,000");
}

TEST(the_exercise_format)
{
    ck_assert_str_eq(solve_exercise("pumps", "2 5\n1 2 3\n4\n"), "6 7 11 12");
    assert_contains(solve_exercise("pumps", "2 5\n"), "where the arrivals should come");
    assert_contains(solve_exercise("pumps", "2 5\n3 1\n"), "2: car 2 arrives at 1");
}

TEST(known_sheet_answers)
{
    const Sheet *sheet = sheet_of("pumps");
    ck_assert_str_eq(sheet->questions[0].answer.chars, "5 6 7 10 11 14");
    ck_assert_str_eq(sheet->questions[1].answer.chars, "4");
    ck_assert_str_eq(sheet->questions[2].answer.chars, "5");

    sheet = sheet_of("pumps-one-pump");
    ck_assert_str_eq(sheet->questions[0].answer.chars, "3 6 9 14 17");
    ck_assert_str_eq(sheet->questions[1].answer.chars, "6");
    ck_assert_str_eq(sheet->questions[2].answer.chars, "3");

    sheet = sheet_of("pumps pumps=2 duration=4 arrivals=0,4,8");
    ck_assert_str_eq(sheet->questions[0].answer.chars, "4 8 12");
    ck_assert_str_eq(sheet->questions[1].answer.chars, "0");
    ck_assert_str_eq(sheet->questions[2].answer.chars, "1");
}
