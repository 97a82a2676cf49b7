/* A screen's memory of how its picture is panned: one Pan for each Axis. */
#ifndef UI_SCREENS_PAGE_PAN_H
#define UI_SCREENS_PAGE_PAN_H

#include "ui/screens/app/bindings.h"

/* Before and after the picture is drawn: it learns the panning, and reports its limits. */
void pan_lend(const Pan pan[2], Canvas *canvas);
void pan_collect(Pan pan[2], const Canvas *canvas);

/* Whether the picture, as it was last drawn, hides anything. */
bool pan_is_possible(const Pan pan[2]);

/* False for an action that is not one of the four that pan. */
bool pan_act(Pan pan[2], Action action);

/* Back to following the focus. */
void pan_reset(Pan pan[2]);

#endif
