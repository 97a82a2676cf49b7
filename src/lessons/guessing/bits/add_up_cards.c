/*
 * Finds a number from 1 to n by asking "is bit i of the number 1?".
 * No question depends on an answer, so all can be printed on cards.
 */
#include "lessons/guessing/recorder.h"

int64_t add_up_cards(Recorder *recorder, int64_t n)
{
    int64_t sum = 0;
    int64_t worth = 1; /* of bit i: 2 to the power of i */
    show_start(recorder);
    for (int i = 0; worth < n; i++) {
        show_question(recorder, i);
        if (number_has_bit(recorder, i))
            sum += worth;
        show_answer(recorder);
        worth *= 2;
    }
    if (sum == 0) /* only n can be on no card */
        return show_number(recorder, n);
    return show_number(recorder, sum);
}
