/* A heap's value is its size, or with `take` its Grundy value g[size]. */
#include "lessons/nim/recorder.h"

/* The least value that no move from n stones reaches. */
static Grundy mex(const NimInput *game, const Grundy *g, int64_t n)
{
    bool is_reached[NIM_MAX_AMOUNTS + 1] = {false};
    for (int i = 0; i < game->amounts && game->take[i] <= n; i++)
        is_reached[g[n - game->take[i]]] = true;
    Grundy least = 0;
    while (is_reached[least])
        least++;
    return least;
}

/* The least amount that takes n stones to the value v, or 0. */
int64_t nim_way_to(const NimInput *game, const Grundy *g, /* by size */
                   int64_t n, int64_t v)
{
    for (int i = 0; i < game->amounts && game->take[i] <= n; i++)
        if (g[n - game->take[i]] == v)
            return game->take[i];
    return !nim_has_table(game) && v < n ? n - v : 0;
}

void nim(Recorder *recorder, const NimInput *game, Grundy *g)
{
    show_start(recorder);
    for (int64_t n = 0; nim_has_table(game) && n <= game->largest; n++) {
        show_look(recorder, n);
        g[n] = mex(game, g, n);
        show_value(recorder);
    }

    int64_t values[NIM_MAX_HEAPS] = {0};
    int64_t sum = 0;
    for (int i = 0; i < game->count; i++) {
        values[i] = nim_value(game, g, game->heaps[i]);
        sum ^= values[i];
        show_heap(recorder, i);
    }
    show_columns(recorder, sum);
    show_sum(recorder);

    for (int i = 0; sum != 0 && i < game->count; i++) {
        const int64_t needed = values[i] ^ sum;
        show_aim(recorder, i, needed);
        const int64_t amount = nim_way_to(game, g, game->heaps[i], needed);
        if (amount > 0) {
            show_take(recorder, amount);
            break;
        }
        show_pass(recorder);
    }
    show_done(recorder);
}
