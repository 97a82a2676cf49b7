/* A recorded judgement as a lesson: a step for each call, and a last one for the verdict. */
#ifndef JUDGE_REPLAY_H
#define JUDGE_REPLAY_H

#include "judge/judge.h"
#include "scene/scene.h"

Scene replay_open(const Judgement *judgement, const char *title, Arena *arena);
void replay_close(const Scene *scene);

#endif
