/* Turns what the algorithm shows into steps. It is inline, so that a quiet step costs no call. */
#ifndef LESSONS_INSERTION_RECORDER_H
#define LESSONS_INSERTION_RECORDER_H

#include "lessons/insertion/insertion.h"

typedef struct {
    Trace *trace;
    SortedRow *row;
} Recorder;

#define show_start(recorder) FROM_THIS_LINE(record_whole, recorder, INSERTION_START)
#define show_arrive(...) FROM_THIS_LINE(record_arrive, __VA_ARGS__)
#define show_compare(...) FROM_THIS_LINE(record_compare, __VA_ARGS__)
#define show_swap(...) FROM_THIS_LINE(record_swap, __VA_ARGS__)
#define show_settle(...) FROM_THIS_LINE(record_settle, __VA_ARGS__)
#define show_done(recorder) FROM_THIS_LINE(record_whole, recorder, INSERTION_DONE)

static inline void record_whole(Recorder *recorder, InsertionKind kind)
{
    step(recorder->trace, (int)kind, NO_SUBJECT);
}

/* The newcomer is the latest value to arrive, so the count of values is its subject. */
static inline void record_arrive(Recorder *recorder, int place)
{
    SortedRow *row = recorder->row;
    row->place = place;
    row->arrivals[place] = (uint16_t)row->count++;
    step(recorder->trace, INSERTION_ARRIVE, (Subject)row->count);
    trace_enter(recorder->trace);
}

static inline void record_compare(Recorder *recorder)
{
    recorder->row->comparisons++;
    step(recorder->trace, INSERTION_COMPARE, (Subject)recorder->row->count);
}

static inline void record_swap(Recorder *recorder, int place)
{
    SortedRow *row = recorder->row;
    row->place = place;
    row->arrivals[place + 1] = row->arrivals[place];
    row->arrivals[place] = (uint16_t)(row->count - 1);
    row->swaps++;
    step(recorder->trace, INSERTION_SWAP, (Subject)row->count);
}

static inline void record_settle(Recorder *recorder)
{
    step(recorder->trace, INSERTION_SETTLE, (Subject)recorder->row->count);
    trace_leave(recorder->trace);
}

void insertion_sort(Recorder *recorder, int64_t row[], int n);

#endif
