/* One line on a terminal that says how far a long export, or a long check, has come. */
#ifndef UI_EXPORT_PROGRESS_H
#define UI_EXPORT_PROGRESS_H

#include <stdio.h>

#include "run/trace.h"

/* Zeroed, it shows nothing. */
typedef struct {
    FILE *terminal;
    size_t done, total; /* pictures */
    Step millions;      /* of steps passed, when that was last shown */
    int width;          /* of what is on the line */
} Progress;

void progress_pass(Progress *progress, Step reached);
void progress_count_picture(Progress *progress);
void progress_erase(Progress *progress);

#endif
