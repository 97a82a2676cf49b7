#include "lessons/guessing/guessing.h"
#include "lessons/registry.h"

#include "base/random.h"
#include "tests/support/lessons.h"

#define LARGEST "1000000000000000000"

enum { SMALL = 70 };

TEST(known_answers)
{
    static const char *const cases[][2] = {
        {"guess n=1", "'number': 1, 'questions': 0"},
        {"guess n=2", "'number': 1, 'questions': 1"},
        {"guess n=100", "'questions': 7"},
        {"guess n=1024", "'questions': 10"},
        {"guess n=1025", "'questions': 11"},
        {"guess n=100 secret=37", "'number': 37, 'questions': 7"},
        {"guess n=" LARGEST, "'number': 1, 'questions': 60"},
        {"guess n=" LARGEST " secret=" LARGEST, "'number': " LARGEST ", 'questions': 59"},
        {"guess-lucky", "'number': 7, 'questions': 3"},
        {"guess-cheater", "'questions': 4"},
        {"guess-million", "'number': 271828, 'questions': 20"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_solves(cases[i][0], cases[i][1]);
}

static const Guess *play(int64_t n, int64_t secret)
{
    const GuessInput input = {FORM_AT_MOST, n, secret, .noes = NOES_UNLIMITED};
    return run_through(guess_lesson.run, &input).frame;
}

TEST(the_cheater_forces_the_worst_secret_and_no_strategy_does_better)
{
    int64_t best[SMALL + 1] = {0};
    for (int64_t n = 2; n <= SMALL; n++) {
        best[n] = n;
        for (int64_t k = 1; k < n; k++)
            best[n] = min_int64(best[n], 1 + max_int64(best[k], best[n - k]));

        int64_t worst = 0;
        for (int64_t secret = 1; secret <= n; secret++) {
            const Guess *game = play(n, secret);
            REQUIRE(game->left.low == secret, "%" PRId64 " is missed", secret);
            worst = max_int64(worst, game->questions);
        }
        ck_assert_int_eq(worst, best[n]);
        ck_assert_int_eq(play(n, 0)->questions, worst);
        ck_assert_int_eq(play(n, 0)->strategy.depth, worst);
    }
}

TEST(large_secrets_are_found_within_the_bound)
{
    Random random = {1};
    for (int i = 0; i < 200; i++) {
        const int64_t n = random_between(&random, 1, GUESSING_MAX_N >> random_index(&random, 59));
        const int64_t secret = random_between(&random, 1, n);
        const Guess *game = play(n, secret);
        REQUIRE(game->left.low == secret, "%" PRId64 " is missed", secret);
        REQUIRE(INT64_C(1) << game->questions < 2 * n, "too many questions for %" PRId64, n);
    }
}

TEST(refusals_name_what_is_accepted)
{
    assert_refuses("guess n=0", "from 1 to 10^18");
    assert_refuses("guess n=1000000000000000001", "from 1 to 10^18");
    assert_refuses("guess secret=0", "from 1 to");
    assert_refuses("guess n=8 secret=9", "from 1 to n, which is 8, not 9");
}

TEST(the_exercise_is_n_and_perhaps_a_secret)
{
    ck_assert_str_eq(solve_exercise("guess", "100 37\n"), "37 7");
    ck_assert_str_eq(solve_exercise("guess", "1025\n"), "1 11");
    assert_contains(solve_exercise("guess", "8 3\n5\n"), "comes after the end");
}
