#include "lessons/guessing/guess.h"

static Split halve(const void *context, Position position)
{
    (void)context;
    return split_at(position, (position.low + position.high) / 2);
}

int halving_noes(int64_t size)
{
    int noes = 0;
    for (; size > 1; size /= 2)
        noes++;
    return noes;
}

static int64_t count_halvings(const void *context, Position position)
{
    (void)context;
    if (halving_noes(position_size(position)) > position.noes)
        return cost_of_breaking(position);
    return questions_needed(position_size(position), 2);
}

Strategy halving(int64_t n)
{
    return (Strategy){
        .split = halve, .cost_to_finish = count_halvings, .depth = questions_needed(n, 2)};
}

void guess_run(Trace *trace, const void *input)
{
    guess_run_with(trace, input, halving(((const GuessInput *)input)->n));
}
