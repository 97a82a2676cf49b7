#ifndef BACKTRACK_ALGORITHM_H
#define BACKTRACK_ALGORITHM_H

#include "backtrack/recorder.h"

void run_backtracking(Solver *solver);

static inline void backtrack_run(Trace *trace, const void *puzzle)
{
    Solver solver;
    solver_open(&solver, trace, puzzle);
    run_backtracking(&solver);
}

#endif
