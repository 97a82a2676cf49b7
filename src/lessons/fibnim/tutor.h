#ifndef LESSONS_FIBNIM_TUTOR_H
#define LESSONS_FIBNIM_TUTOR_H

#include "engine/tutor.h"

extern const Tutor fibnim_tutor;

#endif
