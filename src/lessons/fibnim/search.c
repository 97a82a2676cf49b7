/*
 * Fibonacci Nim from the rules alone: try every move. Returns the
 * smallest move that wins, or 0 if the player to move loses.
 */
#include "lessons/fibnim/recorder.h"

int64_t fibnim_search(Recorder *recorder, int64_t stones, int64_t limit)
{
    if (limit >= stones) {
        show_mark(recorder, stones); /* take them all */
        return stones;
    }
    int64_t winning = 0;
    for (int64_t take = 1; take <= limit; take++) {
        const int64_t left = stones - take;
        const int64_t reply = fibnim_search(recorder, left, 2 * take);
        if (reply == 0 && winning == 0)
            winning = take;
    }
    show_look(recorder);
    show_mark(recorder, winning);
    return winning;
}
