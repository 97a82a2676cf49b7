#include "lessons/guessing/cost.h"

static Position range(int64_t i, int64_t j)
{
    return (Position){i, j, .noes = NOES_UNLIMITED};
}

void cost_run(Trace *trace, const void *input)
{
    const int64_t n = ((const GuessInput *)input)->n;
    Guess *game = table_begin(trace, input, (int)n);

    for (int64_t i = 1; i <= n; i++)
        table_write(trace, game->table, range(i, i), 0, 0);
    step(trace, GUESS_BASE, NO_SUBJECT);

    for (int64_t length = 2; length <= n; length++)
        for (int64_t i = 1; i + length - 1 <= n; i++)
            table_fill(trace, game, range(i, i + length - 1));
    table_play(trace, input, game);
}
