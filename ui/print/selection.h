/* The steps of one run that are to be exported. */
#ifndef UI_PRINT_SELECTION_H
#define UI_PRINT_SELECTION_H

#include "ui/screens/page/page.h"
#include "ui/terminal/progress.h"

enum { MOST_SELECTED_STEPS = 10000 };

typedef struct {
    const Scene *scene;
    Step *steps; /* rising; at least one */
    size_t count;
    size_t opening; /* the index of the step at which the scene opens, or of the nearest */
    Step last;      /* of the run; STEP_LAST if that lies too far off to count */
    Progress *progress;
} Selection;

/*
 * Takes every step of `range`, or without one the scene's stops. A range past the end of the run
 * gives the last step. Fails as soon as there are too many.
 */
bool selection_choose(Selection *selection, const StepRange *range, Arena *arena, Error *error);

/* Returning false ends the visits. */
typedef bool PageVisitor(void *context, Page *page);

/* False if `visit` ended it. */
bool selection_visit(const Selection *selection, PageVisitor *visit, void *context);

#endif
