/* What is written beside a step: the pseudocode, the narration and the live values. */
#ifndef LESSONS_ADDITION_WORDS_H
#define LESSONS_ADDITION_WORDS_H

#include "engine/lesson.h"

Listing addition_listing(const void *input);
const CodeLine *addition_outline(const Moment *moment);
void addition_narrate(const Moment *moment, Text *text);
void addition_measure(const Moment *moment, Gauges *gauges);

#endif
