/* Runs a program against a task, and gives the verdict. */
#ifndef JUDGE_JUDGE_H
#define JUDGE_JUDGE_H

#include <stdio.h>

#include "judge/process/child.h"
#include "judge/task.h"
#include "scene/scene.h"

typedef struct {
    const char *call, *reply; /* a wrong call has no reply */
} RecordedCall;

/* One input for a program: a task's dialogue, or else an exercise file and the answer to it. */
typedef struct {
    const Scene *scene;
    const Task *task;
    const char *file, *expected;
} Case;

typedef struct {
    const Case *of;
    bool is_recorded;

    RecordedCall *calls;
    size_t count;
    int64_t first_mistake; /* the number of a call before the verdict; or 0 */
    bool is_accepted, is_out_of_time;
    /* These may quote control characters. */
    const char *reason;  /* what it has achieved, or why it is rejected */
    const char *account; /* the reason, and then where the first mistake is */
    const char *verdict; /* "accepted: " or "rejected: ", and the account */
} Judgement;

/* Fills in the second half of the judgement. False only if the program cannot be started. */
bool judge_program(Judgement *judgement, const Launch *launch, Arena *arena, Error *error);

/* The same for a case that has a file. */
bool judge_batch(Judgement *judgement, const Launch *launch, Arena *arena, Error *error);

/* Gives the verdict. `dialogue` is NULL for a program that makes no calls. */
void judgement_conclude(Judgement *judgement, bool is_accepted, const char *reason,
                        const Dialogue *dialogue, Arena *arena);

/* As a verdict names it. Both are empty before the first call. */
typedef struct {
    Label number, quote;
} LastCall;

static inline bool has_called(const LastCall *last)
{
    return last->quote.text[0];
}

/* Refuses a program that has crashed or failed. `last` is NULL for one that makes no calls. */
bool judge_exit(const Child *child, const LastCall *last, Error *reason);

/* The same dialogue on two streams, with a program that somebody else runs and times. */
void judge_streams(Judgement *judgement, FILE *calls, FILE *replies, Arena *arena);

/* A recorded judgement as a lesson: a step for each call, and a last one for the verdict.
 * It opens at the first mistake. */
Scene replay_open(const Judgement *judgement, const char *title, Arena *arena);
void replay_close(const Scene *scene);

#endif
