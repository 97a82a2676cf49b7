#ifndef LESSONS_PURSUIT_TUTOR_H
#define LESSONS_PURSUIT_TUTOR_H

#include "engine/tutor.h"

extern const Tutor pursuit_tutor;

#endif
