/* What is said at each step of fibnim. */
#ifndef LESSONS_FIBNIM_WORDS_H
#define LESSONS_FIBNIM_WORDS_H

#include "lessons/fibnim/state.h"

void fibnim_narrate(const Moment *moment, Text *text);
/* Why the node has its letter, as a sentence. */
void fibnim_add_verdict(Text *text, const Moment *moment, int node);

#endif
