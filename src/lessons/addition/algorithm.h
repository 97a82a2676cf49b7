#ifndef LESSONS_ADDITION_ALGORITHM_H
#define LESSONS_ADDITION_ALGORITHM_H

#include "lessons/addition/recorder.h"

void add_from_left(Recorder *recorder, const Addends *input, char *out);

#endif
