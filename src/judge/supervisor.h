/*
 * The process between the judge and the program. It has no other children, so all that it adopts
 * descends from the program; and it cleans up even after a judge that was killed.
 */
#ifndef JUDGE_SUPERVISOR_H
#define JUDGE_SUPERVISOR_H

#include "base/common.h"

typedef struct {
    int input, output; /* the program's */
    int lifeline;      /* when the other end closes, the program is killed */
    int reports;
} SupervisorPipes;

/* Sent twice: when the program has started or failed to, and when nothing of it is left. */
typedef struct {
    int start_error; /* an errno, or 0 */
    int status;      /* as from waitpid() */
    bool left_children;
} ProgramStatus;

/* To be called in a new process. */
_Noreturn void supervisor_run(char *const *command, SupervisorPipes pipes);

#endif
