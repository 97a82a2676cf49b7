#ifndef LESSONS_INSERTION_ALGORITHM_H
#define LESSONS_INSERTION_ALGORITHM_H

#include "lessons/insertion/recorder.h"

void insertion_sort(Recorder *recorder, int64_t row[], int n);

#endif
