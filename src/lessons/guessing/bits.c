#include "lessons/guessing/bits.h"

/* Every other number of the position, from `first` on. */
static Position alternate(Position position, int64_t first)
{
    Position part = {first, position.high, position.noes, position.known_bits + 1};
    if (first <= part.high)
        part.high = position_number(part, position_size(part) - 1);
    return part;
}

/* The numbers left agree in the lower bits, so they take turns in having the next. */
static Split ask_next_bit(const void *context, Position position)
{
    (void)context;
    const int64_t value = bit_value(position.known_bits);
    const int64_t with = position.low & value ? position.low : position.low + value;
    const int64_t without = position.low & value ? position.low + value : position.low;
    return (Split){
        2,
        {[ANSWER_YES] = alternate(position, with), [ANSWER_NO] = alternate(position, without)},
        .price = 1};
}

static int64_t count_unasked(const void *context, Position position)
{
    return questions_needed(((const GuessInput *)context)->n, 2) - position.known_bits;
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
