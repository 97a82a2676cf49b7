#ifndef LESSONS_GUESSING_LIMITED_PLAN_H
#define LESSONS_GUESSING_LIMITED_PLAN_H

#include "lessons/guessing/table_recorder.h"

void plan_noes(Recorder *recorder, const Table *table);

#endif
