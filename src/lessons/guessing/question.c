#include "lessons/guessing/question.h"

static Position overlap(Position range, int64_t low, int64_t high)
{
    return (Position){max_int64(range.low, low), min_int64(range.high, high), .noes = range.noes};
}

Split split_at(const int64_t *prices, Position position, int64_t k)
{
    Split split = {FORM_AT_MOST, 2, .price = prices ? prices[k - 1] : 1, .terms = {k}};
    split.parts[ANSWER_YES] = overlap(position, 1, k);
    split.parts[ANSWER_NO] = overlap(position, k + 1, position.high);
    split.parts[ANSWER_NO].noes--;
    return split;
}

Split split_in_half(const int64_t *prices, Position position)
{
    return split_at(prices, position, (position.low + position.high) / 2);
}

Split split_within(Position position, int64_t a, int64_t b)
{
    Split split = {FORM_WITHIN, b < position.high ? 3 : 2, .price = 1, .terms = {a, b}};
    split.parts[ANSWER_BELOW] = overlap(position, 1, a - 1);
    split.parts[ANSWER_WITHIN] = overlap(position, a, b);
    split.parts[ANSWER_ABOVE] = overlap(position, b + 1, position.high);
    return split;
}

/* The numbers of the position that have the bit, or lack it. */
static Position with_bit(Position position, int bit, bool is_set)
{
    const int64_t value = bit_value(bit);
    const int64_t wanted = is_set ? value : 0;
    Position part = position;
    part.known_bits |= value;
    if (position.known_bits & value) {
        part.high = (position.low & value) == wanted ? position.high : 0;
        return part;
    }

    /* An end that is wrong moves inwards, past the run of numbers that are wrong with it. */
    const int64_t run = without_known_bits(position, value);
    const int64_t first = without_known_bits(position, position.low);
    const int64_t last = without_known_bits(position, position.high);
    if ((position.low & value) != wanted)
        part.low = position_number(position, run - first % run);
    if ((position.high & value) != wanted) {
        const int64_t index = last - last % run - 1 - first;
        part.high = index < 0 ? 0 : position_number(position, index);
    }
    return part;
}

Split split_by_bit(Position position, int bit)
{
    Split split = {FORM_BIT, 2, .price = 1, .terms = {bit}};
    split.parts[ANSWER_YES] = with_bit(position, bit, true);
    split.parts[ANSWER_NO] = with_bit(position, bit, false);
    return split;
}

bool split_is_idle(const Split *split)
{
    int possible = 0;
    for (int answer = 0; answer < split->count; answer++)
        possible += position_size(split->parts[answer]) > 0;
    return possible == 1;
}

int split_answer(const Split *split, int64_t number)
{
    int answer = 0;
    while (!position_holds(split->parts[answer], number))
        answer++;
    return answer;
}

int questions_needed(int64_t size, int answers)
{
    int questions = 0;
    for (; size > 1; size = (size + answers - 1) / answers)
        questions++;
    return questions;
}

int64_t numbers_told_apart(int questions, int answers)
{
    int64_t numbers = 1;
    for (; questions > 0; questions--)
        numbers *= answers;
    return numbers;
}
