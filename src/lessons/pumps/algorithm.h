#ifndef LESSONS_PUMPS_ALGORITHM_H
#define LESSONS_PUMPS_ALGORITHM_H

#include "lessons/pumps/recorder.h"

void serve_cars(Recorder *recorder, Numbers arrivals, int k, int64_t T);

#endif
