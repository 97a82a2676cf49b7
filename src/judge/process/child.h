/* The judged program, at the other end of two pipes. Nothing here waits past the deadline. */
#ifndef JUDGE_PROCESS_CHILD_H
#define JUDGE_PROCESS_CHILD_H

#include <sys/types.h>

#include "base/error.h"
#include "base/text.h"
#include "judge/process/supervisor.h"

enum { CHILD_LONGEST_LINE = 4096 };

typedef struct {
    Launch launch;
    int64_t deadline;
    pid_t supervisor;
    int calls, errors, replies, lifeline, reports;
    int unread; /* the program's end of `replies`: it shows what is waiting, and averts SIGPIPE */
    char buffer[CHILD_LONGEST_LINE];
    size_t start, end; /* of what the buffer holds */
    bool is_silent;    /* it can write no more */
    bool has_ended;
    char last_errors[CHILD_LONGEST_LINE]; /* the end of its standard error, if that is kept */
    ProgramStatus report;                 /* once it has ended */
} Child;

typedef enum { OUTPUT_LINE, OUTPUT_ENDLESS_LINE, OUTPUT_EXIT, OUTPUT_NOTHING } ChildOutput;

/* Its standard input is `file`, or if that is NULL whatever child_tell() sends. */
bool child_start(Child *child, const Launch *launch, const char *file, Error *error);

int64_t child_time_left(const Child *child);

/* Kills whatever is left of the program, and waits until it is gone. */
void child_stop(Child *child);

/* Gives the line, or as much as there is of one; it is valid until the next call. */
ChildOutput child_listen(Child *child, Span *line);

/* All that it writes until it exits. OUTPUT_ENDLESS_LINE stands for more than `most` bytes. */
ChildOutput child_collect(Child *child, size_t most, Text *output);

typedef enum { ENDED_WELL, ENDED_BY_SIGNAL, ENDED_WITH_STATUS, ENDED_BEFORE_CHILDREN } ChildEnd;

/* Of one that has exited. `number` is the signal or the status. */
ChildEnd child_end(const Child *child, int *number);

/* The last line of its standard error that is not indented: Python's or Java's exception. */
Span child_last_words(const Child *child);

/* False if the pipe stayed full until the deadline. */
bool child_tell(Child *child, Span bytes);
void child_hang_up(Child *child);
bool child_has_unread_replies(const Child *child);

#endif
