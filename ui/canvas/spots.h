/* Finds the things in a finished picture by the subjects that its cells carry. */
#ifndef UI_CANVAS_SPOTS_H
#define UI_CANVAS_SPOTS_H

#include "ui/canvas/canvas.h"

/* Makes every cell about the subject solid in this role. */
void light_subject(Area picture, Subject subject, Role role);

/* Takes the eye off the step's own focus and sources, before something else is lit. */
void calm_picture(Area picture);

#endif
