#include "lessons/guessing/guessing.h"
#include "lessons/registry.h"

#include "base/random.h"
#include "tests/support/quizzes.h"

enum { SMALL = 9 };

TEST(known_answers)
{
    assert_solves("guess-cost costs=1,1,1,1,1,1,1", "'questions': 3, 'cost': 3");
    assert_solves("guess-cost costs=1,2,3,4,5,6,7,8,9", "'cost': 23");
    assert_solves("guess-cost costs=1,1,50,1,1", "'cost': 52");
    assert_solves("guess-cost costs=7", "'number': 1, 'questions': 1, 'cost': 7");
    assert_solves("guess-cost-dear", "'number': 1, 'questions': 2, 'cost': 11");
}

static int64_t try_every_tree(const int64_t *prices, int64_t low, int64_t high)
{
    int64_t best = low == high ? 0 : INT64_MAX;
    for (int64_t x = low; x < high; x++)
        best = min_int64(best, prices[x - 1] + max_int64(try_every_tree(prices, low, x),
                                                         try_every_tree(prices, x + 1, high)));
    return best;
}

static const Guess *play(const int64_t *prices, int64_t n, int64_t secret)
{
    const GuessInput input = {FORM_AT_MOST, n, secret, .noes = NOES_UNLIMITED, .prices = prices};
    return run_through(guess_cost_lesson.run, &input).frame;
}

TEST(the_cheater_forces_the_least_worst_case_of_any_tree)
{
    Random random = {1};
    for (int i = 0; i < 200; i++) {
        const int64_t n = random_between(&random, 2, SMALL);
        int64_t prices[SMALL] = {0};
        for (int64_t x = 1; x < n; x++)
            prices[x - 1] = random_between(&random, 0, i % 2 ? 5 : COST_MAX_PRICE);
        const int64_t best = try_every_tree(prices, 1, n);
        REQUIRE(play(prices, n, 0)->spent == best, "case %d", i);
        for (int64_t secret = 1; secret <= n; secret++) {
            const Guess *game = play(prices, n, secret);
            REQUIRE(game->left.low == secret && game->spent <= best, "case %d", i);
        }
    }
}

TEST(refusals_name_what_is_accepted)
{
    assert_refuses("guess-cost costs=1,-1", "from 0 to 10^15");
    assert_refuses("guess-cost costs=1,1 secret=4", "which is 3, not 4");
}

TEST(the_exercise_is_n_the_costs_and_perhaps_a_secret)
{
    ck_assert_str_eq(solve_exercise("guess-cost", "2\n7\n"), "1 1 7");
    ck_assert_str_eq(solve_exercise("guess-cost", "3\n100 200\n3\n"), "3 2 300");
    assert_contains(solve_exercise("guess-cost", "4\n1 2\n"), "a value for costs");
}

TEST_EACH(the_quick_table_is_the_plain_one, 20)
{
    Random random = {index};
    Text keys = text_new(&test_arena);
    for (size_t i = 0; i <= 2 * index; i++)
        text_add(&keys, "%s%" PRId64, i == 0 ? "guess-cost costs=" : ",",
                 random_between(&random, 0, index % 2 ? 3 : 900));
    const Table *quick = ((const Guess *)solve(keys.chars).frame)->table;
    const Table *plain = ((const Guess *)last_step(keys.chars).frame)->table;
    for (int i = 1; i <= plain->columns; i++)
        for (int j = i + 1; j <= plain->columns; j++)
            REQUIRE(quick->cost[i][j] == plain->cost[i][j] && quick->cut[i][j] == plain->cut[i][j],
                    "%s: cell %d,%d", keys.chars, i, j);
}

TEST(the_figure_of_a_question_about_a_trial_does_not_show_its_worst_case)
{
    const Scene *scene = open_scene("guess-cost costs=5,1,9");
    const Question question = question_at(scene, 13);
    Figure figure = {.arena = &test_arena};
    scene->illustrator->depict(&question.posed, NULL, &figure);

    const Matrix *trials = &figure.parts[figure.count - 1].matrix;
    for (int column = 0; column < trials->columns; column++)
        ck_assert_str_eq(trials->cell(trials->context, trials->focus.y, column).text.text, "?");
}
