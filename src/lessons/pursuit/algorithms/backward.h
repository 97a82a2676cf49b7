#ifndef LESSONS_PURSUIT_ALGORITHMS_BACKWARD_H
#define LESSONS_PURSUIT_ALGORITHMS_BACKWARD_H

#include "lessons/pursuit/recorder.h"

void work_backward(Recorder *recorder, Solver *solver);

#endif
