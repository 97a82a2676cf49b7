/* Questions, reasons and random rows for insertion sort. */
#ifndef LESSONS_INSERTION_TUTOR_H
#define LESSONS_INSERTION_TUTOR_H

#include "engine/tutor.h"

extern const Tutor insertion_tutor;

#endif
