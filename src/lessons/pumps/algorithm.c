/*
 * Each car joins the pump that is free first. A heap keeps that pump on
 * top, so with K pumps a car costs O(log K).
 */
#include "lessons/pumps/recorder.h"

static bool sooner(const int64_t free[], int p, int q)
{
    return free[p] < free[q] || (free[p] == free[q] && p < q);
}

static void sink_top(int heap[], int K, const int64_t free[])
{
    const int p = heap[0];
    int at = 0;
    for (int child = 1; child < K; child = 2 * at + 1) {
        if (child + 1 < K && sooner(free, heap[child + 1], heap[child]))
            child++;
        if (sooner(free, p, heap[child]))
            break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = p;
}

void serve_cars(Recorder *recorder, Numbers arrivals, int K, int64_t T)
{
    int64_t free[PUMPS_MAX_PUMPS] = {0};
    int heap[PUMPS_MAX_PUMPS] = {0};
    for (int p = 0; p < K; p++)
        heap[p] = p;
    show_start(recorder);
    for (size_t car = 0; car < arrivals.count; car++) {
        const int64_t x = arrivals.items[car];
        show_arrive(recorder);
        const int p = heap[0];
        show_choose(recorder, p);
        const int64_t start = x > free[p] ? x : free[p];
        show_wait(recorder, start);
        free[p] = start + T;
        show_fill(recorder, x, free[p]);
        sink_top(heap, K, free);
    }
    show_done(recorder);
}
