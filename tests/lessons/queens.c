#include "backtrack/lesson.h"

#include <stdlib.h>

#include "tests/support/lessons.h"

static const BacktrackState *solved(int n, const char *find)
{
    return solve(format("queens n=%d find=%s", n, find)).frame;
}

TEST(known_answers)
{
    static const char *const cases[][2] = {
        {"n=1", "'rows': [1], 'solutions': 1, 'placed': 1, 'tested': 1"},
        {"n=3", "'rows': null, 'solutions': 0, 'placed': 5, 'tested': 18"},
        {"n=4", "'rows': [2, 4, 1, 3], 'solutions': 1, 'placed': 8, 'tested': 26"},
        {"n=8", "'rows': [1, 5, 8, 6, 3, 7, 2, 4], 'solutions': 1, 'placed': 113, 'tested': 876"},
        {"n=10", "'rows': [1, 3, 6, 8, 10, 5, 9, 2, 4, 7], 'solutions': 1, 'placed': 102, "
                 "'tested': 975"},
        {"n=6 find=all",
         "'rows': [2, 4, 6, 1, 3, 5], 'solutions': 4, 'placed': 152, 'tested': 894"},
        {"n=8 find=all",
         "'rows': [1, 5, 8, 6, 3, 7, 2, 4], 'solutions': 92, 'placed': 2056, 'tested': 15720"},
        {"n=10 find=all", "'rows': [1, 3, 6, 8, 10, 5, 9, 2, 4, 7], 'solutions': 724, "
                          "'placed': 35538, 'tested': 348150"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_solves(format("queens %s", cases[i][0]), cases[i][1]);
}

TEST(known_answers_of_the_other_searches_and_with_given_queens)
{
    static const char *const cases[][2] = {
        {"n=8 search=forward", "'rows': [1, 5, 8, 6, 3, 7, 2, 4], 'solutions': 1, 'placed': 88"},
        {"n=8 search=fewest", "'rows': [1, 5, 8, 6, 3, 7, 2, 4], 'solutions': 1, 'placed': 75"},
        {"n=6 search=fewest find=all", "'rows': [2, 4, 6, 1, 3, 5], 'solutions': 4, 'placed': 118"},
        {"n=6 given=3,6", "'rows': [3, 6, 2, 5, 1, 4], 'solutions': 1, 'placed': 4"},
        {"n=8 given=0,0,1,0,4 find=all",
         "'rows': [2, 6, 1, 7, 4, 8, 3, 5], 'solutions': 2, 'placed': 44"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_solves(format("queens %s", cases[i][0]), cases[i][1]);
}

TEST(solutions_are_those_of_oeis_a000170)
{
    static const int64_t published[] = {1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200};
    for (size_t i = 0; i < COUNT_OF(published); i++)
        ck_assert_int_eq(solved((int)i + 1, "all")->solutions, published[i]);
}

TEST(squares_tested_are_those_of_oeis_a140450)
{
    ck_assert_int_eq(solved(8, "first")->tested, 876);
    ck_assert_int_eq(solved(12, "first")->tested, 3066);
    ck_assert_int_eq(solved(20, "first")->tested, 3992510);
}

static bool is_peaceful(const Assignment *queens)
{
    for (int a = 0; a < queens->count; a++)
        for (int b = a + 1; b < queens->count; b++)
            if (queens->values[a] == queens->values[b] ||
                abs(queens->values[a] - queens->values[b]) == b - a)
                return false;
    return true;
}

/* Of all n^columns ways to fill the first columns. */
static int64_t count_peaceful(int n, int columns)
{
    Assignment queens = {.count = columns};
    int64_t count = 0;
    for (int column = 0; column < columns;) {
        count += is_peaceful(&queens);
        for (column = 0; column < columns && ++queens.values[column] == n; column++)
            queens.values[column] = 0;
    }
    return count;
}

TEST_EACH(the_counts_agree_with_brute_force, 7)
{
    const int n = (int)index + 1;
    const int64_t solutions = count_peaceful(n, n);
    int64_t partial = 0;
    for (int columns = 1; columns < n; columns++)
        partial += count_peaceful(n, columns);

    const BacktrackState *state = solved(n, "all");
    ck_assert_int_eq(state->solutions, solutions);
    ck_assert_int_eq(state->placed, partial + solutions);
    ck_assert_int_eq(state->tested, n * (1 + partial));
}

/* The search judges by its tables, and the words and the picture by puzzle_conflict(). */
static bool check_verdict(void *context, const Moment *moment)
{
    const BacktrackState *state = moment->frame;
    if (moment->kind == BACKTRACK_CONFLICT || moment->kind == BACKTRACK_PLACE) {
        const int attacker =
            puzzle_conflict(moment->input, &state->standing, subject_choice(moment->subject));
        REQUIRE((attacker == NO_CONFLICT) == (moment->kind == BACKTRACK_PLACE),
                "a wrong verdict at step %" PRId64, moment->step);
        ++*(int64_t *)context;
    }
    return true;
}

TEST(each_square_tested_is_one_step_with_the_right_verdict)
{
    int64_t verdicts = 0;
    trace_run(backtrack_run, open_scene("queens find=all")->input, &test_arena,
              (Watcher){.see = check_verdict, .context = &verdicts});
    ck_assert_int_eq(verdicts, 15720);
}

TEST(one_move_is_the_next_safe_row)
{
    const Puzzle *puzzle = open_scene("queens n=4")->input;
    const Assignment corner = {1, {0}, {0}};
    const Assignment stuck = {2, {0, 1}, {0, 2}};
    ck_assert_int_eq(puzzle_next_value(puzzle, &corner, (Choice){1, 0}), 2);
    ck_assert_int_eq(puzzle_next_value(puzzle, &corner, (Choice){1, 3}), 3);
    ck_assert_int_eq(puzzle_next_value(puzzle, &stuck, (Choice){2, 0}), 4);
}

TEST(given_choices_may_stand_anywhere)
{
    Puzzle puzzle = *(const Puzzle *)open_scene("queens find=all")->input;
    int64_t solutions = 0;
    for (int row = 0; row < puzzle.values; row++) {
        puzzle.given = (Assignment){1, {5}, {(uint8_t)row}};
        const BacktrackState *end = run_through(backtrack_run, &puzzle).frame;
        ck_assert_int_eq(end->first.values[assignment_find(&end->first, 5)], row);
        solutions += end->solutions;
    }
    ck_assert_int_eq(solutions, 92);
}

TEST_EACH(solving_counts_what_the_steps_do, 20)
{
    const Scene *scene =
        open_scene(format("queens n=%zu find=%s", index / 2 + 1, index % 2 ? "all" : "first"));
    ck_assert_str_eq(result_json(scene->lesson, run_through(backtrack_run, scene->input)),
                     scene_json(scene));
}

TEST(the_largest_board_is_solved_in_peace)
{
    const Assignment *largest = &solved(26, "first")->first;
    ck_assert_int_eq(largest->count, 26);
    ck_assert(is_peaceful(largest));
}

TEST(bad_input_is_refused)
{
    assert_refuses("queens n=0", "from 1 to 26");
    assert_refuses("queens find=some", "first");
    assert_refuses("queens given=1,0,3", "a1 and c3 conflict with each other");
    assert_refuses("queens n=4 given=5", "row 5, but n is 4");
    assert_refuses("queens n=2 given=0,0,1", "3 columns, but n is 2");
}

TEST(the_sheet_follows_the_search_from_the_empty_board)
{
    const Sheet *sheet = sheet_of("queens n=4");
    const char *const answers[] = {"a1 b3 b4 c2 a2 b4", "b3", "22", "2 4 1 3"};
    ck_assert_uint_eq(sheet->count, COUNT_OF(answers));
    for (size_t i = 0; i < COUNT_OF(answers); i++)
        ck_assert_str_eq(sheet->questions[i].answer.chars, answers[i]);
}
