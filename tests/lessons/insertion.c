#include "lessons/insertion/insertion.h"

#include "base/random.h"
#include "tests/support/lessons.h"

TEST(known_answers)
{
    assert_solves("insertion 'values=5 -2 9 5 0 1'", "'sorted': [-2, 0, 1, 5, 5, 9]");
    assert_solves("insertion values=7", "'sorted': [7], 'comparisons': 0, 'swaps': 0");
    assert_solves("insertion values=1,2,3,4", "'comparisons': 3, 'swaps': 0");
    assert_solves("insertion-reversed", "'comparisons': 28, 'swaps': 28");
}

TEST(the_sort_is_stable_and_swaps_once_for_each_inversion)
{
    for (uint64_t seed = 0; seed < 300; seed++) {
        Random random = {seed};
        Text words = text_new(&test_arena);
        text_add(&words, "insertion values=");
        for (int64_t left = random_between(&random, 1, 30); left > 0; left--)
            text_add(&words, "%" PRId64 ";", random_between(&random, -6, 6));
        const Moment end = solve(words.chars);
        const Numbers *values = end.input;
        const SortedRow *row = end.frame;
        int64_t inversions = 0;
        for (size_t i = 0; i < values->count; i++) {
            int rank = 0;
            for (size_t j = 0; j < values->count; j++) {
                rank += values->items[j] < values->items[i] + (j < i);
                inversions += j < i && values->items[j] > values->items[i];
            }
            REQUIRE(row->arrivals[rank] == i, "%s: value %zu is misplaced", words.chars, i + 1);
            REQUIRE(row->sorted[rank] == values->items[i], "%s: the result is wrong", words.chars);
        }
        REQUIRE(row->swaps == inversions, "%s: the swaps are miscounted", words.chars);
    }
}

TEST(the_exercise_format)
{
    ck_assert_str_eq(solve_exercise("insertion", "4\n3 -1\n2 2\n"), "-1 2 2 3");
    assert_contains(solve_exercise("insertion", "3\n1 2\n"), "it is 3, but 2 values follow");
}

TEST(known_sheet_answers)
{
    const Sheet *sheet = sheet_of("insertion values=5,8,3,6");
    ck_assert_str_eq(sheet->questions[0].answer.chars, "5; 5 8; 3 5 8; 3 5 6 8");
    ck_assert_str_eq(sheet->questions[1].answer.chars, "3");
    ck_assert_str_eq(sheet->questions[2].answer.chars, "5");
    ck_assert_str_eq(sheet->questions[3].answer.chars, "6");

    sheet = sheet_of("insertion values=2,-1,2");
    ck_assert_str_eq(sheet->questions[0].answer.chars, "2; -1 2; -1 2 2");
    ck_assert_str_eq(sheet->questions[1].answer.chars, "1");
    ck_assert_str_eq(sheet->questions[2].answer.chars, "2");
    ck_assert_str_eq(sheet->questions[3].answer.chars, "2");
}
