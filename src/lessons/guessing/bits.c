#include "lessons/guessing/bits.h"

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
    return (Split){2,
                   {[ANSWER_YES] = with_bit(position, bit, true),
                    [ANSWER_NO] = with_bit(position, bit, false)},
                   .price = 1,
                   .terms = {bit}};
}

/* The numbers left take turns in having the lowest bit that is unknown. */
static Split ask_next_bit(const void *context, Position position)
{
    (void)context;
    return split_by_bit(position, __builtin_ctzll(~(uint64_t)position.known_bits));
}

static int64_t count_unasked(const void *context, Position position)
{
    return questions_needed(((const GuessInput *)context)->n, 2) - known_count(position);
}

Strategy bit_by_bit(const GuessInput *input)
{
    return (Strategy){input, ask_next_bit, count_unasked, questions_needed(input->n, 2),
                      .is_fixed = true};
}

void bits_run(Trace *trace, const void *input)
{
    guess_run_with(trace, input, bit_by_bit(input));
}

/* Counting from 0, a run of numbers without the bit is followed by an equal run with it. */
int64_t card_size(int bit, int64_t n)
{
    const int64_t run = bit_value(bit);
    return (n + 1) / (2 * run) * run + max_int64(0, (n + 1) % (2 * run) - run);
}

int64_t card_number(int bit, int64_t index)
{
    const int64_t run = bit_value(bit);
    return index / run * 2 * run + run + index % run;
}
