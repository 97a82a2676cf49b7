/*
 * Binary search: finds a number from 1 to n by asking "at most k?".
 * Each answer rules out half of the numbers that are left.
 */
#include "lessons/guessing/recorder.h"

int64_t binary_search(Recorder *recorder, int64_t n)
{
    int64_t low = 1;
    int64_t high = n;
    show_start(recorder);
    while (low < high) {
        const int64_t k = (low + high) / 2;
        show_question(recorder, k);
        if (number_is_at_most(recorder, k)) {
            high = k;
            show_range(recorder, low, high);
        } else {
            low = k + 1;
            show_range(recorder, low, high);
        }
    }
    return show_number(recorder, low);
}
