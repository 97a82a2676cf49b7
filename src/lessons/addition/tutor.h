/* Questions, reasons and random sums for addition. */
#ifndef LESSONS_ADDITION_TUTOR_H
#define LESSONS_ADDITION_TUTOR_H

#include "engine/tutor.h"

extern const Tutor addition_tutor;

#endif
