/* The tutors of the guessing games. The first serves for halves, thirds and cards. */
#ifndef LESSONS_GUESSING_TUTOR_TUTOR_H
#define LESSONS_GUESSING_TUTOR_TUTOR_H

#include "engine/tutor.h"

extern const Tutor guess_tutor, guess_limited_tutor, guess_cost_tutor;

#endif
