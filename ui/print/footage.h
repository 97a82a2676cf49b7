/* The steps of one run that are to be exported. */
#ifndef UI_PRINT_FOOTAGE_H
#define UI_PRINT_FOOTAGE_H

#include "ui/screens/page/page.h"
#include "ui/terminal/progress.h"

enum { FOOTAGE_MOST_STEPS = 10000 };

typedef struct {
    const Scene *scene;
    Step *steps; /* rising; at least one */
    size_t count;
    size_t opening; /* the index of the step at which the scene opens, or of the nearest */
    Step last;      /* of the run; STEP_LAST if that lies too far off to count */
    Progress *progress;
} Footage;

/*
 * Takes every step of `range`, or without one the scene's stops. A range past the end of the run
 * gives the last step. Fails as soon as there are too many.
 */
bool footage_choose(Footage *footage, const StepRange *range, Arena *arena, Error *error);

/* Returning false ends the footage. */
typedef bool PageTaker(void *context, Page *page);

/* False if `take` ended it. */
bool footage_play(const Footage *footage, PageTaker *take, void *context);

#endif
