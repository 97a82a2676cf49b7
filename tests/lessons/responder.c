#include "lessons/guessing/responder.h"

#include "tests/support/test.h"

static const Split lopsided = {2, {{.low = 1, .high = 6}, {.low = 7, .high = 8}}, .price = 1};

/* The context holds the cost of each part of `lopsided`. */
static int64_t listed_cost(const void *context, Position position)
{
    return ((const int64_t *)context)[split_answer(&lopsided, position.low)];
}

static int answer_of(Responder responder, const int64_t *costs)
{
    const Strategy strategy = {costs, .cost_to_finish = listed_cost};
    return responder_reply(responder, &strategy, &lopsided).answer;
}

TEST(a_cheater_judges_by_cost_and_not_by_size)
{
    ck_assert_int_eq(answer_of((Responder){0}, (const int64_t[]){3, 4}), 1);
    ck_assert_int_eq(answer_of((Responder){0}, (const int64_t[]){4, 3}), 0);
}

TEST(a_cheater_breaks_a_tie_with_the_first_answer)
{
    ck_assert_int_eq(answer_of((Responder){0}, (const int64_t[]){3, 3}), 0);
}

TEST(an_honest_responder_ignores_the_cost)
{
    ck_assert_int_eq(answer_of((Responder){6}, (const int64_t[]){0, 9}), 0);
    ck_assert_int_eq(answer_of((Responder){7}, (const int64_t[]){9, 0}), 1);
}
