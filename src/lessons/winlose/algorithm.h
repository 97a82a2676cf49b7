#ifndef LESSONS_WINLOSE_ALGORITHM_H
#define LESSONS_WINLOSE_ALGORITHM_H

#include "lessons/winlose/recorder.h"

void winlose(Recorder *recorder, const WinloseInput *game, bool *wins);

static inline void winlose_run(Trace *trace, const void *input)
{
    Recorder recorder = {trace, input, trace_frame(trace, sizeof(Winlose))};
    winlose(&recorder, input, NEW(trace->arena, bool, recorder.input->graph.vertices.count));
}

#endif
