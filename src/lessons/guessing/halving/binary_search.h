#ifndef LESSONS_GUESSING_HALVING_BINARY_SEARCH_H
#define LESSONS_GUESSING_HALVING_BINARY_SEARCH_H

#include "lessons/guessing/recorder.h"

int64_t binary_search(Recorder *recorder, int64_t n);

#endif
