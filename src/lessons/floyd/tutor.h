/* Questions, reasons and random graphs for the table of shortest distances. */
#ifndef LESSONS_FLOYD_TUTOR_H
#define LESSONS_FLOYD_TUTOR_H

#include "engine/tutor.h"

extern const Tutor floyd_tutor;

#endif
