#ifndef LESSONS_ENDS_BEST_ALGORITHM_H
#define LESSONS_ENDS_BEST_ALGORITHM_H

#include "lessons/ends/recorder.h"
#include "lessons/ends/table.h"

void ends_best_play(Recorder *recorder, const Sum *a, int n, Sum **opt);

static inline void ends_run(Trace *trace, const void *input)
{
    const Numbers *row = input;
    Recorder recorder = {trace, row, trace_frame(trace, sizeof(Ends))};
    Sum **opt = recorder.state->opt = ends_table_new(row->count, trace->arena);
    ends_best_play(&recorder, ends_from_one(row, trace->arena), (int)row->count, opt);
}

#endif
