/* The screen on which a lecture's scenes are stepped through. */
#ifndef UI_SCREENS_STAGE_H
#define UI_SCREENS_STAGE_H

#include "run/lecture.h"
#include "ui/screens/app.h"

/* The lecture must outlive the screen. Nothing is pushed if the opening is cancelled. */
void stage_push(App *app, const Lecture *lecture);

#endif
