/* Finding a number with "within [a,b]?", which is answered below, within or above. */
#ifndef LESSONS_GUESSING_INTERVAL_H
#define LESSONS_GUESSING_INTERVAL_H

#include "lessons/guessing/game.h"

/* "Within [a,b]?" */
Split split_within(Position position, int64_t a, int64_t b);

/* Asks for the middle third; ⌈log3 n⌉ questions. */
Strategy thirding(int64_t n);

void interval_run(Trace *trace, const void *input);

#endif
