#include "lessons/ends/ends.h"

#include "lessons/registry.h"
#include "tests/support/lessons.h"

TEST(known_answers)
{
    assert_solves("ends-parity numbers=1,2", "'first': 2, 'second': 1");
    assert_solves("ends-parity-safe", "'first': 4, 'second': 4");
    assert_solves("ends-parity numbers=3,2,2,3,1,2", "'first': 7, 'second': 6");
}

TEST(a_tie_goes_to_the_even_class)
{
    ck_assert_int_eq(((const Ends *)solve("ends-parity-safe").frame)->chosen, PARITY_EVEN);
}

TEST(no_replies_keep_the_first_player_from_half)
{
    for (uint64_t seed = 0; seed < 100; seed++) {
        Random random = {seed};
        int64_t numbers[12];
        const Numbers row = {numbers, 2 * (1 + random_index(&random, COUNT_OF(numbers) / 2)), 0};
        for (size_t i = 0; i < row.count; i++)
            numbers[i] = random_between(&random, -9, 9);
        const Ends *state = run_through(ends_parity_lesson.run, &row).frame;

        for (unsigned replies = 0; replies < 1U << row.count / 2; replies++) {
            Ends game = ends_new(&row, &test_arena);
            for (size_t round = 0; round < row.count / 2; round++) {
                ends_take(&game, parity_of(game.rest.low) == state->chosen ? END_LEFT : END_RIGHT);
                ends_take(&game, (End)(replies >> round & 1));
            }
            REQUIRE(game.scores[HAND_FIRST] >= game.scores[HAND_SECOND] &&
                        game.scores[HAND_FIRST] == state->scores[HAND_FIRST],
                    "seed %" PRIu64 ": replies %u change the score", seed, replies);
        }
    }
}

TEST(an_odd_row_is_sent_to_the_other_lesson)
{
    assert_refuses("ends-parity numbers=1,3,1", "the lesson ends");
}

TEST(the_exercise_format_up_to_the_longest_row)
{
    ck_assert_str_eq(solve_exercise("ends-parity", "4\n2 1 2 3\n"), "4 4");
    Text file = text_new(&test_arena);
    text_add(&file, "5000\n");
    for (int i = 0; i < 2500; i++)
        text_add(&file, "1000000000 -1000000000\n");
    ck_assert_str_eq(solve_exercise("ends-parity", file.chars), "2500000000000 -2500000000000");
    assert_contains(solve_exercise("ends-parity", "5002\n"), "5,000");
}

TEST(a_sheet_has_the_answers_that_were_worked_out_by_hand)
{
    static const char *const cases[][5] = {
        {"numbers=4,9,1,2", "11", "2 3 4 1", "5", "6"},
        {"numbers=2,1,2,3", "4", "4 3 2 1", "4", "5"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Sheet *sheet = sheet_of(format("ends-parity %s", cases[i][0]));
        ck_assert_uint_eq(sheet->count, 4);
        for (size_t k = 0; k < sheet->count; k++)
            ck_assert_str_eq(sheet->questions[k].answer.chars, cases[i][k + 1]);
    }
}
