#ifndef LESSONS_QUEENS_COUNTING_H
#define LESSONS_QUEENS_COUNTING_H

#include "backtrack/puzzle.h"

/* On an empty board of up to 16 rows. */
Totals queens_count_all(Trace *trace, const Puzzle *puzzle);

#endif
