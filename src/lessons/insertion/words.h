/* What is written beside a step: the pseudocode, the narration and the live values. */
#ifndef LESSONS_INSERTION_WORDS_H
#define LESSONS_INSERTION_WORDS_H

#include "engine/lesson.h"

Listing insertion_listing(const void *input);
const CodeLine *insertion_outline(const Moment *moment);
void insertion_narrate(const Moment *moment, Text *text);
void insertion_measure(const Moment *moment, Gauges *gauges);

#endif
