/* The screen on which a lecture's scenes are stepped through. */
#ifndef UI_SCREENS_STAGE_H
#define UI_SCREENS_STAGE_H

#include "scene/lecture.h"
#include "ui/screens/app.h"

/* The lecture must outlive the screen. Nothing is pushed if the opening is cancelled. */
void stage_push(App *app, const Lecture *lecture);

/* A look aside from a game, opened at the first step that has the subject and one of the kinds. */
void stage_push_aside(App *app, const Lecture *lecture, Subject subject, Kinds kinds);

/* For a screen that lies on the stage: the keys that leave it, or go on to another scene. */
bool stage_act_from_above(App *app, Action action);

#endif
