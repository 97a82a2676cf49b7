/* A recorded judgement as a lesson: a step for each call, and a last one for the verdict. */
#ifndef JUDGE_REPLAY_H
#define JUDGE_REPLAY_H

#include "judge/judge.h"
#include "scene/scene.h"

typedef struct Replay Replay;

Replay *replay_open(const Judgement *judgement, Arena *arena);
void replay_close(Replay *replay);

/* Good until the replay is closed. */
Scene replay_scene(const Replay *replay, const char *title);

#endif
