#include "lessons/nim/nim.h"

#include "tests/support/quizzes.h"

TEST(known_answers_of_nim)
{
    assert_solves("nim heaps=3,4,5", "'winner': 'first', 'grundy': [3, 4, 5], 'move': [1, 2]");
    assert_solves("nim heaps=1,2,3", "'winner': 'second', 'grundy': [1, 2, 3], 'move': null");
    assert_solves("nim heaps=7", "'winner': 'first', 'grundy': [7], 'move': [1, 7]");
    assert_solves("nim heaps=0", "'winner': 'second', 'grundy': [0], 'move': null");
    assert_solves("nim heaps=0,6,9 take=4,1,3,1", "'grundy': [0, 2, 0], 'move': [2, 4]");
    assert_solves("nim heaps=10,14,21 take=1,4,9,16", "'grundy': [0, 2, 1], 'move': [2, 1]");
    assert_solves("nim-upward", "'grundy': [0, 2], 'move': [1, 1]");
}

TEST(nim_reaches_its_limits_and_refuses_more)
{
    assert_solves("nim 'heaps=1000000000000000000 1'", "'move': [1, 999999999999999999]");
    assert_solves("nim heaps=1000000 take=1,2", "'grundy': [1], 'move': [1, 1]");
    assert_refuses("nim heaps=1000000000000000001", "10^18");
    assert_refuses("nim heaps=1000001 take=1", "leave take out");
    assert_refuses("nim heaps=1,2,3,4,5,6,7,8,9,1,2,3,4", "12");
    assert_refuses("nim take=0", "take");
}

enum { HEAPS = 3, SIZES = 9 };

/* From the rules alone. A position is its heaps as the digits of a number. */
static NimMove first_winning_move(int position, unsigned allowed, const bool *wins)
{
    for (int heap = 0, unit = 1; heap < HEAPS; heap++, unit *= SIZES)
        for (int amount = 1; amount <= position / unit % SIZES; amount++)
            if (allowed >> amount & 1 && !wins[position - amount * unit])
                return (NimMove){heap, amount};
    return (NimMove){0};
}

static const struct {
    const char *key;
    unsigned allowed; /* a bit for each amount */
} rules[] = {{"", ~0U}, {"take=1,3,4", 0x1A}, {"take=2,5", 0x24}, {"take=2,3,7", 0x8C}};

TEST_EACH(nim_agrees_with_a_search_of_every_position, COUNT_OF(rules))
{
    bool wins[SIZES * SIZES * SIZES] = {false};
    for (int position = 0; position < (int)COUNT_OF(wins); position++) {
        const NimMove right = first_winning_move(position, rules[index].allowed, wins);
        const Moment end =
            solve(format("nim heaps=%d,%d,%d %s", position % SIZES, position / SIZES % SIZES,
                         position / SIZES / SIZES, rules[index].key));
        const Nim *state = end.frame;
        const Nim opening = nim_opening(end.input, state->table);
        wins[position] = right.amount > 0;
        REQUIRE((state->sum != 0) == wins[position] &&
                    nim_move_subject(state->move) == nim_move_subject(right) &&
                    nim_move_subject(nim_winning_move(end.input, &opening)) ==
                        nim_move_subject(right),
                "position %d is misjudged", position);
    }
}

TEST(the_questions_of_nim_have_the_right_answers)
{
    ck_assert_str_eq(quiz_answers("nim heaps=4,3,5"), "0;1;0;2;6;0;1;2;");
    ck_assert_str_eq(quiz_answers("nim heaps=3,3 take=1,2"), "0;1;2;0;0;0;");
}

TEST(a_value_and_a_column_give_their_reasons)
{
    assert_explains("nim-grundy", nim_subject(NIM_ABOUT_SIZE, 5), "values {0, 1, 2}");
    assert_explains("nim-balanced", nim_subject(NIM_ABOUT_COLUMN, 0), "worth 1 is 4");
}

TEST(the_winner_is_not_promised_a_stone_that_nobody_can_take)
{
    assert_contains(explain_at("nim heaps=3 take=2", 11, NIM_ABOUT_SUM).words.chars,
                    "Player 1 makes the last move");
}
