/* The tables M and F of the game with few noes, a cell at a time and so for any n. */
#ifndef LESSONS_GUESSING_FEW_NOES_H
#define LESSONS_GUESSING_FEW_NOES_H

#include "base/common.h"

/* M(noes, n): the least q with C(q,0) + … + C(q,noes) ≥ n. */
int64_t few_noes_questions(int64_t noes, int64_t n);

/* F(noes, n): a no is left as many numbers as it can cope with. */
int64_t few_noes_cut(int64_t noes, int64_t n);

#endif
