/* What is written beside a step: the pseudocode, the narration and the live values. */
#ifndef LESSONS_FLOYD_WORDS_H
#define LESSONS_FLOYD_WORDS_H

#include "engine/lesson.h"

Listing floyd_listing(const void *input);
const CodeLine *floyd_outline(const Moment *moment);
void floyd_narrate(const Moment *moment, Text *text);
void floyd_measure(const Moment *moment, Gauges *gauges);

#endif
