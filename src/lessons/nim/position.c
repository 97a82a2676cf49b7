/* What can be said of any heaps, once the values are known. */
#include "lessons/nim/nim.h"

#include <string.h>

Nim nim_opening(const NimInput *game, const Grundy *table)
{
    Nim state = {.table = table};
    memcpy(state.heaps, game->heaps, sizeof state.heaps);
    return state;
}

void nim_make_move(Nim *state, NimMove move)
{
    state->heaps[move.heap] -= move.amount;
    state->move = move;
}

int64_t nim_heap_value(const NimInput *game, const Nim *state, int heap)
{
    return nim_value(game, state->table, state->heaps[heap]);
}

int64_t nim_sum(const NimInput *game, const Nim *state)
{
    int64_t sum = 0;
    for (int heap = 0; heap < game->count; heap++)
        sum ^= nim_heap_value(game, state, heap);
    return sum;
}

int nim_ones(const NimInput *game, const Nim *state, int bit)
{
    int ones = 0;
    for (int heap = 0; heap < game->count; heap++)
        ones += (int)(nim_heap_value(game, state, heap) >> bit & 1);
    return ones;
}

int nim_digits(int64_t value)
{
    int digits = 1;
    while (value >> digits > 0)
        digits++;
    return digits;
}

int nim_width(const NimInput *game, const Grundy *table)
{
    int64_t all = 0;
    for (int heap = 0; heap < game->count; heap++)
        all |= nim_value(game, table, game->heaps[heap]);
    return nim_digits(all);
}
