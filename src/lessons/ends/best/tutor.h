#ifndef LESSONS_ENDS_BEST_TUTOR_H
#define LESSONS_ENDS_BEST_TUTOR_H

#include "engine/tutor.h"

extern const Tutor ends_tutor;

#endif
