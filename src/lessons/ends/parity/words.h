#ifndef LESSONS_ENDS_PARITY_WORDS_H
#define LESSONS_ENDS_PARITY_WORDS_H

#include "lessons/ends/row.h"

void ends_parity_narrate(const Moment *moment, Text *text);

#endif
