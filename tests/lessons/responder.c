#include "lessons/guessing/strategy.h"

#include "tests/support/test.h"

/* To "at most 6?" of eight numbers, given what each part costs to finish. */
static int answer_of(int64_t secret, const int64_t *costs)
{
    static const int64_t prices[7] = {0};
    int64_t from_1[9] = {[6] = costs[ANSWER_YES]};
    int64_t from_7[9] = {[8] = costs[ANSWER_NO]};
    const Table table = {prices, 8, 8, .cost = (int64_t *[9]){[1] = from_1, [7] = from_7}};
    const Split lopsided = split_at(prices, (Position){1, 8, .noes = NOES_UNLIMITED}, 6);
    return responder_reply(secret, &(Strategy){BY_TABLE, .table = &table}, &lopsided).answer;
}

TEST(a_cheater_judges_by_cost_and_not_by_size)
{
    ck_assert_int_eq(answer_of(NO_SECRET, (const int64_t[]){3, 4}), 1);
    ck_assert_int_eq(answer_of(NO_SECRET, (const int64_t[]){4, 3}), 0);
}

TEST(a_cheater_breaks_a_tie_with_the_first_answer)
{
    ck_assert_int_eq(answer_of(NO_SECRET, (const int64_t[]){3, 3}), 0);
}

TEST(an_honest_responder_ignores_the_cost)
{
    ck_assert_int_eq(answer_of(6, (const int64_t[]){0, 9}), 0);
    ck_assert_int_eq(answer_of(7, (const int64_t[]){9, 0}), 1);
}
