/*
 * Ternary search: finds a number from 1 to n by asking "within [a,b]?".
 * Each answer leaves a third of the numbers; the lower parts are larger.
 */
#include "lessons/guessing/recorder.h"

int64_t ternary_search(Recorder *recorder, int64_t n)
{
    int64_t low = 1;
    int64_t high = n;
    show_start(recorder);
    while (low < high) {
        const int64_t size = high - low + 1;
        const int64_t a = low + (size + 2) / 3;
        const int64_t b = high - size / 3;
        show_question(recorder, a, b);
        const int answer = where_is_number(recorder, a, b);
        if (answer == ANSWER_BELOW) {
            high = a - 1;
            show_range(recorder, low, high);
        } else if (answer == ANSWER_ABOVE) {
            low = b + 1;
            show_range(recorder, low, high);
        } else {
            low = a;
            high = b;
            show_range(recorder, low, high);
        }
    }
    return show_number(recorder, low);
}
