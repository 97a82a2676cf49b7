/* Choosing a move, by the algorithm's own search for one. */
#include "lessons/nim/nim.h"

enum { LARGEST_SLOW_HEAP = 30 };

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
