#ifndef LESSONS_ENDS_BEST_WORDS_H
#define LESSONS_ENDS_BEST_WORDS_H

#include "lessons/ends/table.h"

void ends_narrate(const Moment *moment, Text *text);
/* Why the best end of `rest` is the best, as a sentence. */
void ends_add_reason(const Numbers *row, const Ends *state, Stretch rest, Text *text);

#endif
