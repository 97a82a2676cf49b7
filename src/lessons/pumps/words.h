/* What is written beside a step: the pseudocode, the narration and the live values. */
#ifndef LESSONS_PUMPS_WORDS_H
#define LESSONS_PUMPS_WORDS_H

#include "engine/lesson.h"

Listing pumps_listing(const void *input);
const CodeLine *pumps_outline(const Moment *moment);
void pumps_narrate(const Moment *moment, Text *text);
void pumps_measure(const Moment *moment, Gauges *gauges);

#endif
