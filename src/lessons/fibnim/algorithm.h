#ifndef LESSONS_FIBNIM_ALGORITHM_H
#define LESSONS_FIBNIM_ALGORITHM_H

#include "lessons/fibnim/search.h"

void fibonacci_nim(Recorder *recorder, int64_t stones, int64_t limit);

static inline void fibnim_run(Trace *trace, const void *input)
{
    Recorder recorder = {trace, input, trace_frame(trace, sizeof(Fibnim))};
    fibonacci_nim(&recorder, recorder.input->opening.stones, recorder.input->opening.limit);
}

#endif
