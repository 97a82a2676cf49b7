#ifndef LESSONS_LETTERS_EXERCISE_H
#define LESSONS_LETTERS_EXERCISE_H

#include "engine/lesson.h"

extern const Exercise letters_exercise;

#endif
