#ifndef LESSONS_WINLOSE_TUTOR_H
#define LESSONS_WINLOSE_TUTOR_H

#include "engine/tutor.h"

extern const Tutor winlose_tutor;

#endif
