/* The lessons that have a task. */
#ifndef JUDGE_REGISTRY_H
#define JUDGE_REGISTRY_H

#include "judge/task.h"

bool task_find(const Lesson *lesson, const Task **task, Arena *arena, Error *error);

#endif
