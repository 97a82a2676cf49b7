/* What is written beside a step: the pseudocode, the narration and the live values. */
#ifndef LESSONS_SPANNING_WORDS_H
#define LESSONS_SPANNING_WORDS_H

#include "engine/lesson.h"

Listing spanning_listing(const void *input);
const CodeLine *spanning_outline(const Moment *moment);
void spanning_narrate(const Moment *moment, Text *text);
void spanning_measure(const Moment *moment, Gauges *gauges);

#endif
