#include "lessons/guessing/guessing.h"
#include "lessons/registry.h"

#include "tests/support/lessons.h"

enum { SMALL = 90 };

TEST(known_answers)
{
    assert_solves("guess-interval n=1", "'number': 1, 'questions': 0");
    assert_solves("guess-interval n=3", "'questions': 1");
    assert_solves("guess-interval n=4", "'questions': 2");
    assert_solves("guess-interval n=27", "'questions': 3");
    assert_solves("guess-interval n=28", "'questions': 4");
    assert_solves("guess-interval n=1000000000000000000", "'questions': 38");
    assert_solves("guess-interval-million", "'number': 271828, 'questions': 13");
}

static const Guess *play(int64_t n, int64_t secret)
{
    const GuessInput input = {FORM_WITHIN, n, secret, .noes = NOES_UNLIMITED};
    return run_through(guess_interval_lesson.run, &input).frame;
}

TEST(every_secret_is_found_and_no_strategy_does_better)
{
    int64_t best[SMALL + 1] = {0};
    for (int64_t n = 2; n <= SMALL; n++) {
        best[n] = n;
        for (int64_t below = 1; below < n; below++)
            for (int64_t above = 0; below + above < n; above++)
                best[n] = min_int64(best[n], 1 + max_int64(best[n - below - above],
                                                           max_int64(best[below], best[above])));
        REQUIRE(play(n, 0)->questions == best[n], "n=%" PRId64, n);
        for (int64_t secret = 1; secret <= n; secret++) {
            const Guess *game = play(n, secret);
            REQUIRE(game->left.low == secret && game->questions <= best[n], "n=%" PRId64, n);
        }
    }
}

TEST(the_larger_parts_are_the_lower)
{
    for (int64_t n = 2; n <= SMALL; n++) {
        const Strategy strategy = {.method = BY_THIRDS};
        const Split question = strategy_split(&strategy, (Position){.low = 1, .high = n});
        const int64_t below = position_size(question.parts[ANSWER_BELOW]);
        const int64_t within = position_size(question.parts[ANSWER_WITHIN]);
        const int64_t above = position_size(question.parts[ANSWER_ABOVE]);
        REQUIRE(below >= within && within >= above && below - above <= 1, "n=%" PRId64, n);
    }
}

TEST(keys_and_exercise_are_those_of_guess)
{
    assert_refuses("guess-interval n=1000000000000000001", "from 1 to 10^18");
    assert_refuses("guess-interval n=8 secret=9", "which is 8, not 9");
    ck_assert_str_eq(solve_exercise("guess-interval", "27 20\n"), "20 3");
}
