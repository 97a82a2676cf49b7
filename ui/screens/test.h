/* Predicting a run: it stops before each decision and asks. */
#ifndef UI_SCREENS_TEST_H
#define UI_SCREENS_TEST_H

#include "ui/screens/app.h"
#include "ui/screens/show.h"

/* It moves the show's own player, from the current step on. */
void test_push(App *app, Show *show, Cue cue);

#endif
