/*
 * Fibonacci Nim. Write the pile as a sum of Fibonacci numbers, largest
 * first. Taking the smallest term wins, if the limit allows it.
 */
#include "lessons/fibnim/recorder.h"

static int64_t smallest_term(Recorder *recorder, int64_t stones)
{
    int64_t t = 0;
    for (int64_t rest = stones; rest > 0; rest -= t) {
        show_seek(recorder);
        t = largest_fibonacci_up_to(rest);
        show_term(recorder, t);
    }
    return t;
}

void fibonacci_nim(Recorder *recorder, int64_t stones, int64_t limit)
{
    show_start(recorder);
    if (fibnim_has_tree(stones, limit)) /* small enough to check */
        fibnim_search(recorder, stones, limit);

    /* With a huge pile, the game could last for years. */
    for (int move = 0; stones > 0 && move < FIBNIM_SHOWN_MOVES; move++) {
        const int64_t t = smallest_term(recorder, stones);
        show_turn(recorder);
        const bool wins = t <= limit;
        const int64_t take = wins ? t : 1;
        show_take(recorder, take, wins);
        stones -= take;
        limit = 2 * take;
    }
    show_done(recorder);
}
