/* The screen on which a lecture's scenes are stepped through. The other modes open on top of it. */
#ifndef UI_SCREENS_MODES_WATCH_H
#define UI_SCREENS_MODES_WATCH_H

#include "scene/lecture.h"
#include "ui/screens/app/app.h"

/* The scenes must outlive the screen. Nothing is pushed if the opening is cancelled. */
void watch_push(App *app, const Lecture *lecture);

#endif
