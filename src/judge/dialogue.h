/* A task under way: lines go in, replies come out. It knows of no process. */
#ifndef JUDGE_DIALOGUE_H
#define JUDGE_DIALOGUE_H

#include "judge/task.h"

typedef struct {
    const Task *task;
    void *state;
    CallExchange latest;
    Arena arena;
} Dialogue;

/* It must not be moved while it is open. */
void dialogue_open(Dialogue *dialogue, const Task *task, const void *input);
void dialogue_close(Dialogue *dialogue);

/* Fills in `latest`. After a wrong call, only the picture is of any use. */
bool dialogue_answer(Dialogue *dialogue, Span line, Error *error);

#endif
