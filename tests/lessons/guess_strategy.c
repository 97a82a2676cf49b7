#include "lessons/guessing/guessing.h"
#include "lessons/registry.h"
#include "tests/support/lessons.h"

enum { SMALL = 34 };

/* The pictures and the cheater go by the strategy, so it must be the algorithm's own. */
static void check_path(const Lesson *lesson, GuessInput input)
{
    for (input.secret = NO_SECRET; input.secret <= input.n; input.secret++) {
        const Guess *game = run_through(lesson->run, &input).frame;
        Position node = guess_opening(&input);
        for (int64_t i = 0; i < game->questions; i++) {
            const Exchange *heard = &game->asked[i];
            const Split own = strategy_split(&game->strategy, node);
            REQUIRE(own.terms[0] == heard->question.terms[0] &&
                        own.terms[1] == heard->question.terms[1],
                    "%s n=%" PRId64 " secret=%" PRId64, lesson->name, input.n, input.secret);
            node = own.parts[heard->answer];
        }
        REQUIRE(!strategy_asks(&game->strategy, node) && position_equals(node, game->left),
                "%s n=%" PRId64 " secret=%" PRId64, lesson->name, input.n, input.secret);
    }
}

TEST(every_algorithm_walks_the_tree_that_is_drawn)
{
    int64_t prices[SMALL];
    for (int64_t n = 1; n <= SMALL; n++) {
        prices[n - 1] = n * n % 11;
        check_path(&guess_lesson, (GuessInput){FORM_AT_MOST, n, .noes = NOES_UNLIMITED});
        check_path(&guess_interval_lesson, (GuessInput){FORM_WITHIN, n, .noes = NOES_UNLIMITED});
        check_path(&guess_bits_lesson, (GuessInput){FORM_BIT, n, .noes = NOES_UNLIMITED});
        check_path(&guess_cost_lesson,
                   (GuessInput){FORM_AT_MOST, n, .noes = NOES_UNLIMITED, .prices = prices});
        for (int64_t noes = 1; noes <= 9; noes++)
            check_path(&guess_limited_lesson, (GuessInput){FORM_AT_MOST, n, .noes = noes});
    }
}
