/* Finding a number with "at most k?" when only so many answers may be no. */
#ifndef LESSONS_GUESSING_LIMITED_H
#define LESSONS_GUESSING_LIMITED_H

#include "lessons/guessing/table.h"

enum { LIMITED_N, LIMITED_NOES, LIMITED_SECRET, LIMITED_STRATEGY }; /* its keys */
enum { LIMITED_TABLE_MAX_N = 1000 };

/* Whether the input is too large for a table, so that only the questions are counted. */
static inline bool limited_only_counts(const GuessInput *input)
{
    return !input->halves && input->n > LIMITED_TABLE_MAX_N;
}

/* M(noes, n) without a table: the least q with C(q,0) + … + C(q,noes) ≥ n. */
int64_t limited_questions(int64_t noes, int64_t n);

/* The questions of the table, worked out one at a time, so for any n. Its depth is left at 0. */
Strategy sparing_noes(void);

/* Noes beyond ⌈log2 n⌉ are of no use, so their rows would repeat the last. */
static inline int limited_rows(const GuessInput *input)
{
    return max_int(1, (int)min_int64(input->noes, questions_needed(input->n, 2)));
}

void limited_run(Trace *trace, const void *problem);

#endif
