/* What is said at each step of winlose. */
#ifndef LESSONS_WINLOSE_WORDS_H
#define LESSONS_WINLOSE_WORDS_H

#include "lessons/winlose/state.h"

void winlose_narrate(const Moment *moment, Text *text);
/* "3, 4 or 6" */
void winlose_add_options(Text *text, const WinloseInput *input, Options options,
                         const char *conjunction);
/* Why the position has its letter, as a sentence. */
void winlose_add_verdict(Text *text, const Moment *moment, Vertex position);

#endif
