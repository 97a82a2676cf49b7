/*
 * The process between the judge and the program. It has no other children, so all that it adopts
 * descends from the program; and it cleans up even after a judge that was killed.
 */
#ifndef JUDGE_PROCESS_SUPERVISOR_H
#define JUDGE_PROCESS_SUPERVISOR_H

#include "base/poll.h"

/* The caller's, since nothing here knows the time. */
typedef struct {
    int64_t (*now)(void); /* in milliseconds */
    Poll poll;            /* if it cancels, the time is up */
} Clock;

typedef enum { ERRORS_SHOWN, ERRORS_KEPT, ERRORS_IN_OUTPUT } ErrorStream;

/* A program, and how it is to be run. */
typedef struct {
    char *const *command; /* it ends with NULL, and no shell reads it */
    Clock clock;
    int64_t milliseconds;
    int megabytes;         /* optional: of data, in each process */
    const char *directory; /* optional */
    ErrorStream errors;
    /*
     * The command is a sandbox. It sets the limits itself, and tells of a signal as a shell does.
     */
    bool is_sandbox;
} Launch;

static inline double launch_seconds(const Launch *launch)
{
    return (double)launch->milliseconds / 1000;
}

/* Linux sets no limit on root's processes, so root starts a sandbox as this user. */
enum { NOBODY = 65534 };

typedef struct {
    int input, output, errors; /* the program's */
    int lifeline;              /* when the other end closes, the program is killed */
    int reports;
} SupervisorPipes;

/* Sent twice: when the program has started or failed to, and when nothing of it is left. */
typedef struct {
    int start_error; /* an errno, or 0 */
    int status;      /* as from waitpid() */
    bool left_children;
} ProgramStatus;

/* To be called in a new process. */
_Noreturn void supervisor_run(const Launch *launch, SupervisorPipes pipes);

#endif
