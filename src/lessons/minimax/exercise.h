#ifndef LESSONS_MINIMAX_EXERCISE_H
#define LESSONS_MINIMAX_EXERCISE_H

#include "engine/lesson.h"

extern const Exercise tree_exercise;

#endif
