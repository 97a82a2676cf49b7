#ifndef LESSONS_SPANNING_ALGORITHM_H
#define LESSONS_SPANNING_ALGORITHM_H

#include "lessons/spanning/recorder.h"

void lightest_forest(Recorder *recorder, const Graph *graph, int up[]);

#endif
