#ifndef LESSONS_GUESSING_COST_PLAN_H
#define LESSONS_GUESSING_COST_PLAN_H

#include "lessons/guessing/table_recorder.h"

void plan_costs(Recorder *recorder, const Table *table);

#endif
