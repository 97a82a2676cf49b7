/* What can be said of any heaps, once the values are known. */
#include "lessons/nim/nim.h"

#include <string.h>

enum { LARGEST_SLOW_HEAP = 30 };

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

bool nim_reaches(const NimInput *game, const Grundy *table, int64_t size, int value)
{
    return nim_way_to(game, table, size, value) > 0;
}

NimMove nim_winning_move(const NimInput *game, const Nim *state)
{
    const int64_t sum = nim_sum(game, state);
    for (int heap = 0; heap < game->count; heap++) {
        const int64_t wanted = nim_heap_value(game, state, heap) ^ sum;
        const int64_t amount = nim_way_to(game, state->table, state->heaps[heap], wanted);
        if (amount > 0)
            return (NimMove){heap, amount};
    }
    return (NimMove){0};
}

/* A small move leaves room for mistakes. But one stone at a time, a large heap would never end. */
NimMove nim_waiting_move(const NimInput *game, const Nim *state)
{
    int largest = 0;
    for (int heap = 1; heap < game->count; heap++)
        if (state->heaps[heap] > state->heaps[largest])
            largest = heap;
    const int64_t size = state->heaps[largest];
    const int64_t moves = nim_count_moves(game, size);
    if (moves == 0)
        return (NimMove){0};
    return (NimMove){largest, nim_amount(game, size > LARGEST_SLOW_HEAP ? moves - 1 : 0)};
}
