/* Turns what the algorithm shows into steps. It is inline, so that a quiet step costs no call. */
#ifndef LESSONS_INSERTION_RECORDER_H
#define LESSONS_INSERTION_RECORDER_H

#include "lessons/insertion/insertion.h"

typedef struct {
    Trace *trace;
    SortedRow *row;
} Recorder;

#define show_start(recorder) FROM_THIS_LINE(record_step, recorder, INSERTION_START)
#define show_arrive(...) FROM_THIS_LINE(record_arrive, __VA_ARGS__)
#define show_compare(recorder) FROM_THIS_LINE(record_step, recorder, INSERTION_COMPARE)
#define show_swap(...) FROM_THIS_LINE(record_swap, __VA_ARGS__)
#define show_settle(recorder) FROM_THIS_LINE(record_step, recorder, INSERTION_SETTLE)
#define show_done(recorder) FROM_THIS_LINE(record_step, recorder, INSERTION_DONE)

/* The newcomer is the latest value to arrive, so the count of values is its subject. */
static inline void record_step(Recorder *recorder, InsertionKind kind)
{
    SortedRow *row = recorder->row;
    row->comparisons += kind == INSERTION_COMPARE;
    recorder->trace->depth = kind > INSERTION_ARRIVE && kind < INSERTION_DONE;
    step(recorder->trace, (int)kind, kind == INSERTION_DONE ? NO_SUBJECT : (Subject)row->count);
}

static inline void record_arrive(Recorder *recorder, int place)
{
    SortedRow *row = recorder->row;
    row->place = place;
    row->arrivals[place] = (uint16_t)row->count++;
    record_step(recorder, INSERTION_ARRIVE);
}

static inline void record_swap(Recorder *recorder, int place)
{
    SortedRow *row = recorder->row;
    row->place = place;
    row->arrivals[place + 1] = row->arrivals[place];
    row->arrivals[place] = (uint16_t)(row->count - 1);
    row->swaps++;
    record_step(recorder, INSERTION_SWAP);
}

void insertion_sort(Recorder *recorder, int64_t row[], int n);

#endif
