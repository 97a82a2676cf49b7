/* The lengths with nobody watching: the same as those of the plain algorithms, but sooner. */
#ifndef LESSONS_PURSUIT_SOLVE_H
#define LESSONS_PURSUIT_SOLVE_H

#include "engine/trace.h"

/* Finds only as many lengths as the result needs. */
void pursuit_solve(Trace *trace, const void *input);

/* Finds them all. */
void pursuit_study(Trace *trace, const void *input);

#endif
