#ifndef LESSONS_GUESSING_LIMITED_SEARCH_H
#define LESSONS_GUESSING_LIMITED_SEARCH_H

#include "lessons/guessing/table_recorder.h"

int64_t search_noes(Recorder *recorder, int64_t **F, int h, int n);

#endif
