/* The stage as it is watched: one page, or two to compare, and the footer. */
#ifndef UI_SCREENS_STAGE_DRAWING_H
#define UI_SCREENS_STAGE_DRAWING_H

#include "ui/screens/stage/stage.h"

/* For a ScreenType */
void stage_draw(void *state, Area area);
Hints stage_hints(const void *state);

#endif
