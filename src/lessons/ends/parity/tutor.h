#ifndef LESSONS_ENDS_PARITY_TUTOR_H
#define LESSONS_ENDS_PARITY_TUTOR_H

#include "engine/tutor.h"

extern const Tutor ends_parity_tutor;

#endif
