#include "lessons/guessing/guessing.h"
#include "lessons/registry.h"

#include "tests/support/lessons.h"

enum { SMALL = 40, MOST_NOES = 7, IMPOSSIBLE = 1000 };

TEST(known_answers)
{
    static const char *const cases[][2] = {
        {"n=1 noes=0", "'number': 1, 'questions': 0"},
        {"n=1 noes=1", "'questions': 0"},
        {"n=2 noes=1", "'questions': 1"},
        {"n=10 noes=1", "'questions': 9"},
        {"n=8 noes=2", "'questions': 4"},
        {"n=11 noes=2", "'questions': 4"},
        {"n=12 noes=2", "'questions': 5"},
        {"n=101 noes=2", "'questions': 14"},
        {"n=100 noes=3", "'questions': 9"},
        {"n=1000 noes=4", "'questions': 13"},
        {"n=5 noes=9", "'questions': 3"},
        {"n=1000001 noes=4", "'questions': 71"},
        {"n=1000000000000000000 noes=1", "'questions': 999999999999999999"},
        {"n=1000000000000000000 noes=2", "'questions': 1414213562"},
        {"n=1000000000000000000 noes=1000000000000000000", "'questions': 60"},
        {"strategy=halve secret=8", "'number': 8, 'questions': 3, 'noes': 3, 'limit': 'broken'"},
        {"strategy=halve secret=7", "'noes': 2, 'limit': 'kept'"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_solves(format("guess-limited %s", cases[i][0]), cases[i][1]);
}

static const Guess *play(int64_t n, int64_t noes, int64_t secret, bool halves)
{
    const GuessInput input = {FORM_AT_MOST, n, secret, .noes = noes, .halves = halves};
    return run_through(guess_limited_lesson.run, &input).frame;
}

TEST(table_formula_and_play_agree_with_trying_every_question)
{
    int64_t best[MOST_NOES + 1][SMALL + 1] = {{0}};
    for (int64_t n = 2; n <= SMALL; n++) {
        best[0][n] = IMPOSSIBLE;
        for (int64_t h = 1; h <= MOST_NOES; h++) {
            int64_t first = 0;
            best[h][n] = IMPOSSIBLE;
            for (int64_t v = n - 1; v >= 1; v--) {
                const int64_t cost = 1 + max_int64(best[h][v], best[h - 1][n - v]);
                first = cost <= best[h][n] ? v : first;
                best[h][n] = min_int64(best[h][n], cost);
            }
            const Guess *cheated = play(n, h, 0, false);
            const Split root = strategy_split(&cheated->strategy, (Position){1, n, .noes = h});
            REQUIRE(cheated->questions == best[h][n] && few_noes_questions(h, n) == best[h][n] &&
                        split_pivot(&root) == first,
                    "n=%" PRId64 " noes=%" PRId64, n, h);
            for (int64_t secret = 1; secret <= n; secret++) {
                const Guess *game = play(n, h, secret, false);
                REQUIRE(game->left.low == secret && game->left.noes >= 0 &&
                            game->questions <= best[h][n],
                        "n=%" PRId64 " noes=%" PRId64 " secret=%" PRId64, n, h, secret);
            }
        }
    }
}

/* Both answers to "at most 4?" leave four numbers, but a no leaves them dearer. */
TEST(the_cheater_judges_by_the_cost_to_finish)
{
    assert_solves("guess-limited n=8 noes=2", "'number': 5, 'questions': 4");
}

TEST(the_cheater_breaks_halving_whenever_some_secret_does)
{
    for (int64_t n = 2; n <= SMALL; n++) {
        for (int64_t h = 1; h <= MOST_NOES; h++) {
            bool can_break = false;
            for (int64_t secret = 1; secret <= n; secret++)
                can_break |= play(n, h, secret, true)->left.noes < 0;
            REQUIRE((play(n, h, 0, true)->left.noes < 0) == can_break,
                    "n=%" PRId64 " noes=%" PRId64, n, h);
        }
    }
}

TEST(refusals_give_the_reason)
{
    assert_refuses("guess-limited n=2 noes=0", "may be answered no");
    assert_refuses("guess-limited n=1001 secret=5", "up to n = 1,000");
    assert_refuses("guess-limited secret=9", "which is 8, not 9");
}

TEST(the_exercise_is_n_the_noes_and_perhaps_a_secret)
{
    ck_assert_str_eq(solve_exercise("guess-limited", "8 2 8\n"), "8 2");
    ck_assert_str_eq(solve_exercise("guess-limited", "1000001 4\n"), "none 71");
    assert_contains(solve_exercise("guess-limited", "8\n"), "where a value for noes");
}
