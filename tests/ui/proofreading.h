/* Finds the words on a screen that are cut, or that something else is drawn over. */
#ifndef TESTS_UI_PROOFREADING_H
#define TESTS_UI_PROOFREADING_H

#include "base/names.h"
#include "tests/ui/screen.h"

typedef struct {
    Names seen; /* so that each fault is told once */
    Text report;
} Faults;

void fault_add(Faults *faults, const char *kind, const char *text, const char *place);

/* Returns all the text that was written on the screen, a piece a line. */
const char *proofread(Screenplay *play, const char *place, Faults *faults, Arena *scratch);

#endif
