/* One line on standard error that says how far a slow command has come. Ctrl-C cancels it. */
#ifndef UI_TERMINAL_PROGRESS_H
#define UI_TERMINAL_PROGRESS_H

#include "base/poll.h"

/* Zeroed, it shows nothing. */
typedef struct {
    bool is_shown;
    int64_t began, next_report;
    size_t done, total; /* pictures of an export */
    int width;          /* of what is on the line */
} Progress;

/* Shown only on a terminal. */
Progress progress_begin(void);

Poll progress_poll(Progress *progress);
void progress_count_picture(Progress *progress);

/* Before anything else is written to the terminal. */
void progress_erase(Progress *progress);

/* Before a stream of output, which on a terminal or in a pager is its own progress. */
void progress_give_way(Progress *progress);

#endif
