/* What the class is asked in the guessing games. */
#ifndef LESSONS_GUESSING_TUTOR_QUESTIONS_H
#define LESSONS_GUESSING_TUTOR_QUESTIONS_H

#include "engine/tutor.h"

bool guess_ask_class(const Moment *settled, Question *question);

#endif
