/* Why each number, question and cell of a guessing game is as it is. */
#ifndef LESSONS_GUESSING_TUTOR_EXPLANATIONS_H
#define LESSONS_GUESSING_TUTOR_EXPLANATIONS_H

#include "engine/tutor.h"

void guess_explain(const Moment *moment, Subject subject, Explanation *explanation);

#endif
