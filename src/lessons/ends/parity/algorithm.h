#ifndef LESSONS_ENDS_PARITY_ALGORITHM_H
#define LESSONS_ENDS_PARITY_ALGORITHM_H

#include "lessons/ends/recorder.h"

void ends_by_parity(Recorder *recorder, const Sum *a, int n);

static inline void ends_parity_run(Trace *trace, const void *input)
{
    const Numbers *row = input;
    Recorder recorder = {trace, row, trace_frame(trace, sizeof(Ends))};
    ends_by_parity(&recorder, ends_from_one(row, trace->arena), (int)row->count);
}

#endif
