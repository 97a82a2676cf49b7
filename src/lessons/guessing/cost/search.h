#ifndef LESSONS_GUESSING_COST_SEARCH_H
#define LESSONS_GUESSING_COST_SEARCH_H

#include "lessons/guessing/table_recorder.h"

int64_t search_costs(Recorder *recorder, int64_t **X, int n);

#endif
