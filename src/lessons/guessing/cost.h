/* Finding a number for the least total at worst, when each "at most x?" has its own price. */
#ifndef LESSONS_GUESSING_COST_H
#define LESSONS_GUESSING_COST_H

#include "lessons/guessing/table.h"

enum { COST_MAX_N = 500 };
#define COST_MAX_PRICE INT64_C(1000000000000000)

void cost_run(Trace *trace, const void *input);

#endif
