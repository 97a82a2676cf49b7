/*
 * Insertion sort. The values before row[i] are sorted, and those after it
 * have not arrived yet. So only the newcomer, x, can be out of place.
 */
#include "lessons/insertion/recorder.h"

void insertion_sort(Recorder *recorder, int64_t row[], int n)
{
    show_start(recorder);
    for (int i = 0; i < n; i++) {
        const int64_t x = row[i];
        int place = i;
        show_arrive(recorder, place);
        while (place > 0) {
            show_compare(recorder);
            if (row[place - 1] <= x)
                break;
            row[place] = row[place - 1];
            row[place - 1] = x;
            place--;
            show_swap(recorder, place);
        }
        show_settle(recorder);
    }
    show_done(recorder);
}
