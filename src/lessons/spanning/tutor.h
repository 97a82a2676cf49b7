/* Questions, reasons and random graphs for the spanning forest. */
#ifndef LESSONS_SPANNING_TUTOR_H
#define LESSONS_SPANNING_TUTOR_H

#include "engine/tutor.h"

extern const Tutor spanning_tutor;

#endif
