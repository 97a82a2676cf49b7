/* Predicting a run: it stops before each decision and asks. */
#ifndef UI_SCREENS_MODES_TEST_H
#define UI_SCREENS_MODES_TEST_H

#include "ui/screens/stage/stage.h"

/* It moves the stage's own player, from the current step on. */
void test_push(Stage *stage);

#endif
