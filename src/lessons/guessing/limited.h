/* Finding a number with "at most k?" when only so many answers may be no. */
#ifndef LESSONS_GUESSING_LIMITED_H
#define LESSONS_GUESSING_LIMITED_H

#include "lessons/guessing/table.h"

enum { LIMITED_TABLE_MAX_N = 1000 };

/* Whether the input is too large for a table, so that only the questions are counted. */
static inline bool limited_only_counts(const GuessInput *input)
{
    return !input->halves && input->n > LIMITED_TABLE_MAX_N;
}

/* M(noes, n) without a table: the least q with C(q,0) + … + C(q,noes) ≥ n. */
int64_t limited_questions(int64_t noes, int64_t n);

void limited_run(Trace *trace, const void *opaque);

#endif
