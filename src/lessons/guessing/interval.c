#include "lessons/guessing/interval.h"

Split split_within(Position position, int64_t a, int64_t b)
{
    return (Split){b < position.high ? 3 : 2,
                   {[ANSWER_BELOW] = position_within(position, 1, a - 1),
                    [ANSWER_WITHIN] = position_within(position, a, b),
                    [ANSWER_ABOVE] = position_within(position, b + 1, position.high)},
                   .price = 1,
                   .terms = {a, b}};
}

/* The larger parts are the lower ones, so of two numbers none lies above. */
static Split cut_in_three(const void *context, Position position)
{
    (void)context;
    const int64_t size = position_size(position);
    const int64_t a = position.low + (size + 2) / 3;
    return split_within(position, a, a + (size + 1) / 3 - 1);
}

static int64_t count_thirdings(const void *context, Position position)
{
    (void)context;
    return questions_needed(position_size(position), 3);
}

Strategy thirding(int64_t n)
{
    return (Strategy){
        .split = cut_in_three, .cost_to_finish = count_thirdings, .depth = questions_needed(n, 3)};
}

void interval_run(Trace *trace, const void *input)
{
    guess_run_with(trace, input, thirding(((const GuessInput *)input)->n));
}
