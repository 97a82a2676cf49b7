#include "lessons/guessing/guessing.h"
#include "lessons/registry.h"

#include "base/random.h"
#include "tests/support/lessons.h"

enum { SMALL = 70 };

TEST(known_answers)
{
    assert_solves("guess-bits n=1", "'number': 1, 'questions': 0");
    assert_solves("guess-bits n=2 secret=2", "'number': 2, 'questions': 1");
    assert_solves("guess-bits n=16 secret=16", "'number': 16, 'questions': 4");
    assert_solves("guess-bits n=17 secret=6", "'number': 6, 'questions': 5");
    assert_solves("guess-bits n=1000000000000000000", "'questions': 60");
}

TEST(the_cheater_says_yes_until_that_would_be_a_lie)
{
    assert_solves("guess-bits n=10", "'number': 7, 'questions': 4");
}

static void check_game(int64_t n, int64_t secret)
{
    const GuessInput input = {FORM_BIT, n, secret, .noes = NOES_UNLIMITED};
    const Guess *game = run_through(guess_bits_lesson.run, &input).frame;
    const int64_t reach = INT64_C(1) << game->questions;
    REQUIRE(game->left.low == secret && position_size(game->left) == 1 && n <= reach &&
                reach < 2 * n,
            "n=%" PRId64 " secret=%" PRId64, n, secret);
}

TEST(every_secret_takes_the_same_fewest_questions)
{
    Random random = {1};
    for (int64_t n = 1; n <= SMALL; n++)
        for (int64_t secret = 1; secret <= n; secret++)
            check_game(n, secret);
    for (int i = 0; i < 200; i++) {
        const int64_t n = random_between(&random, 1, GUESSING_MAX_N >> random_index(&random, 59));
        check_game(n, random_between(&random, 1, n));
    }
}

TEST(a_card_lists_the_numbers_that_have_its_bit)
{
    for (int bit = 0; bit < 7; bit++) {
        int64_t count = 0;
        for (int64_t n = 1; n <= SMALL; n++) {
            const Position card = split_by_bit((Position){1, .high = n}, bit).parts[ANSWER_YES];
            if (n >> bit & 1)
                REQUIRE(position_number(card, count++) == n, "bit %d lacks %" PRId64, bit, n);
            REQUIRE(position_size(card) == count, "bit %d, n=%" PRId64, bit, n);
        }
    }
}

TEST(keys_and_exercise_are_those_of_guess)
{
    assert_refuses("guess-bits n=1000000000000000001", "from 1 to 10^18");
    assert_refuses("guess-bits n=8 secret=9", "which is 8, not 9");
    ck_assert_str_eq(solve_exercise("guess-bits", "17 6\n"), "6 5");
}
