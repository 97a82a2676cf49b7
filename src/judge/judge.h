/* Runs a program against a task, and gives the verdict. */
#ifndef JUDGE_JUDGE_H
#define JUDGE_JUDGE_H

#include "judge/child.h"
#include "judge/task.h"
#include "scene/scene.h"

typedef struct {
    const char *call, *reply; /* a wrong call has no reply */
} RecordedCall;

typedef struct {
    const Task *task;
    const void *input;
    bool is_recorded;

    RecordedCall *calls;
    size_t count;
    bool is_accepted;
    const char *verdict; /* "accepted: ..." or "rejected: ..."; it may quote control characters */
} Judgement;

/* Fills in the second half of the judgement. False only if the program cannot be started. */
bool judge_program(Judgement *judgement, char *const *command, Deadline deadline, Arena *arena,
                   Error *error);

/* A recorded judgement as a lesson: a step for each call, and a last one for the verdict. */
Scene replay_open(const Judgement *judgement, const char *title, Arena *arena);
void replay_close(const Scene *scene);

#endif
