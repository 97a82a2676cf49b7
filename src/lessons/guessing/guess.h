/* Finding a number from 1 to n by halving, with questions of the form "at most k?". */
#ifndef LESSONS_GUESSING_GUESS_H
#define LESSONS_GUESSING_GUESS_H

#include "lessons/guessing/game.h"

/* Asks in the middle, heedless of any limit on noes; ⌈log2 n⌉ questions. */
Strategy halving(int64_t n);

/* The most noes that halving can hear: each leaves the smaller half. */
int halving_noes(int64_t size);

void guess_run(Trace *trace, const void *input);

#endif
