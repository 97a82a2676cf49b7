/* Questions, reasons and random days for the pumps. */
#ifndef LESSONS_PUMPS_TUTOR_H
#define LESSONS_PUMPS_TUTOR_H

#include "engine/tutor.h"

extern const Tutor pumps_tutor;

#endif
