#include "lessons/ends/ends.h"

#include "lessons/registry.h"
#include "tests/support/lessons.h"

TEST(known_answers)
{
    static const char *const cases[][2] = {
        {"ends numbers=5", "'first': 5, 'second': 0, 'move': 'R'"},
        {"ends numbers=1,3,1", "'first': 2, 'second': 3, 'move': 'R'"},
        {"ends numbers=3,2,2,3,1,2", "'first': 8, 'second': 5, 'move': 'L'"},
        {"ends numbers=4,7,2,9,5,2", "'first': 18, 'second': 11, 'move': 'R'"},
        {"ends numbers=0,0,1,0,0,2,2", "'first': 2, 'second': 3, 'move': 'R'"},
        {"ends-best-five", "'first': 5, 'second': 3, 'move': 'R'"},
        {"ends-negative", "'first': 2, 'second': -11, 'move': 'R'"},
        {"ends-odd-row", "'first': 4, 'second': 11"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_solves(cases[i][0], cases[i][1]);
}

/* The mover's lead over the other player, by trying every game. */
static int64_t lead(const int64_t *numbers, int low, int high)
{
    if (low > high)
        return 0;
    return max_int64(numbers[low] - lead(numbers, low + 1, high),
                     numbers[high] - lead(numbers, low, high - 1));
}

static const Ends *watch(const Numbers *row)
{
    return run_through(ends_lesson.run, row).frame;
}

TEST(solving_and_every_move_played_agree_with_brute_force)
{
    for (uint64_t seed = 0; seed < 300; seed++) {
        Random random = {seed};
        const int count = (int)random_between(&random, 1, 11);
        int64_t numbers[11];
        Text arguments = text_new(&test_arena);
        text_add(&arguments, "ends 'numbers=");
        for (int i = 0; i < count; i++)
            text_add(&arguments, "%" PRId64 " ", numbers[i] = random_between(&random, -5, 9));

        const Ends *game = watch(&(Numbers){numbers, (size_t)count, 0});
        REQUIRE(game->scores[HAND_FIRST] - game->scores[HAND_SECOND] == lead(numbers, 0, count - 1),
                "seed %" PRIu64 ": the scores are not the best", seed);
        for (int i = 0; i < count; i++) {
            const Stretch from = game->moves[i].from;
            const bool right_is_best =
                numbers[from.high] - lead(numbers, from.low, from.high - 1) ==
                lead(numbers, from.low, from.high);
            REQUIRE((game->moves[i].end == END_RIGHT) == right_is_best,
                    "seed %" PRIu64 ": move %d is wrong", seed, i + 1);
        }
        assert_solves(format("%s'", arguments.chars),
                      format("'first': %" PRId64 ", 'second': %" PRId64 ", 'move': '%c'",
                             game->scores[HAND_FIRST], game->scores[HAND_SECOND],
                             "LR"[game->moves[0].end]));
    }
}

TEST_EACH(the_fast_methods_fill_the_same_table_as_the_plain_one, 40)
{
    Random random = {index};
    int64_t numbers[40];
    const Numbers row = {numbers, index + 1, 0};
    for (size_t i = 0; i < row.count; i++)
        numbers[i] = random_between(&random, -9, 9);
    const Ends *plain = watch(&row);
    const Watcher nobody = {.wants_result_only = true};
    const Ends *studied = trace_run(ends_study, &row, &test_arena, nobody).last.frame;
    const Ends *solved = trace_run(ends_solve, &row, &test_arena, nobody).last.frame;
    for (size_t i = 1; i <= row.count; i++)
        for (size_t j = i; j <= row.count; j++)
            REQUIRE(studied->opt[i][j] == plain->opt[i][j], "Opt(%zu,%zu)", i, j);
    ck_assert_int_eq(solved->scores[HAND_FIRST], plain->scores[HAND_FIRST]);
    ck_assert_int_eq(solved->scores[HAND_SECOND], plain->scores[HAND_SECOND]);
    ck_assert_int_eq(ends_best_move(solved, ends_whole(solved)), plain->moves[0].end);
}

static bool count_moves(void *moves, const Moment *moment)
{
    *(int *)moves += ends_is_take((EndsKind)moment->kind);
    return true;
}

TEST(a_long_game_folds_but_is_played_to_its_end)
{
    int moves = 0;
    const Scene *scene = open_scene(format("ends 'numbers=%s'", repeat("1 ", 203)));
    const Outcome outcome = trace_run(ends_lesson.run, scene->input, &test_arena,
                                      (Watcher){.see = count_moves, .context = &moves});
    ck_assert_int_eq(moves, ENDS_MOVES_SHOWN);
    ck_assert_int_eq(((const Ends *)outcome.last.frame)->scores[HAND_FIRST], 102);
}

TEST(the_exercise_format)
{
    ck_assert_str_eq(solve_exercise("ends", "4\n2 1\n2 3\n"), "5 3");
    assert_contains(solve_exercise("ends", "4\n2 1 2\n"), "it is 4, but 3 values follow");
    assert_contains(solve_exercise("ends", "0\n"), "n must be from 1");
}

TEST(a_sheet_has_the_answers_that_were_worked_out_by_hand)
{
    static const char *const cases[][5] = {
        {"numbers=2,1,2,3", "5", "see the table", "R R L", "5"},
        {"numbers=4,9,1,2", "11", "see the table", "R R R", "6"},
        {"numbers=1,5,2", "3", "see the table", "R R", "3"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Sheet *sheet = sheet_of(format("ends %s", cases[i][0]));
        ck_assert_uint_eq(sheet->count, 4);
        for (size_t k = 0; k < sheet->count; k++)
            ck_assert_str_eq(sheet->questions[k].answer.chars, cases[i][k + 1]);
    }
}
