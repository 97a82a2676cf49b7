/* The judged program, at the other end of two pipes. Nothing here waits past the deadline. */
#ifndef JUDGE_CHILD_H
#define JUDGE_CHILD_H

#include <sys/types.h>

#include "base/error.h"
#include "base/text.h"
#include "judge/supervisor.h"

enum { CHILD_LONGEST_LINE = 4096 };

typedef struct {
    int64_t (*milliseconds_left)(void *context); /* none left also stops the judge early */
    void *context;
    int64_t allowed; /* milliseconds in all */
} Deadline;

typedef struct {
    Deadline deadline;
    pid_t supervisor;
    int calls, replies, lifeline, reports;
    int unread; /* the program's end of `replies`: it shows what is waiting, and averts SIGPIPE */
    char buffer[CHILD_LONGEST_LINE];
    size_t start, end; /* of what the buffer holds */
    bool is_silent;    /* it can write no more */
    bool has_ended;
    ProgramStatus report; /* once it has ended */
} Child;

typedef enum { OUTPUT_LINE, OUTPUT_ENDLESS_LINE, OUTPUT_EXIT, OUTPUT_NOTHING } ChildOutput;

/* `command` ends with NULL, and no shell reads it. */
bool child_start(Child *child, char *const *command, Deadline deadline, Error *error);

/* Kills whatever is left of the program, and waits until it is gone. */
void child_stop(Child *child);

/* Gives the line, or as much as there is of one; it is valid until the next call. */
ChildOutput child_listen(Child *child, Span *line);

/* False if the pipe stayed full until the deadline. */
bool child_tell(Child *child, Span bytes);
void child_hang_up(Child *child);
bool child_has_unread_replies(const Child *child);

#endif
