/*
 * What to show of a picture that is larger than its window. The window follows the focus a page
 * at a time, so that most steps move nothing, and the user's panning is added to that.
 */
#ifndef UI_CANVAS_CAMERA_H
#define UI_CANVAS_CAMERA_H

#include "ui/canvas/canvas.h"

/* A window on a row or column of items: digits, cars, tree levels, cells. */
typedef struct {
    int64_t count, shown;
} Reel;

/* The first item to show so that `focus` is in view; camera_follow() adds the panning. */
int64_t camera_page(Reel reel, int64_t focus);
int64_t camera_pan(Area area, Axis axis, Reel reel, int64_t first);
int64_t camera_follow(Area area, Axis axis, Reel reel, int64_t focus);

/* An area of the content's size: centred in the window, or moved so that `focus` shows. */
Area camera_scroll(Area window, Size content, Point focus);

/* Draws an arrow on every edge of the window that hides something. */
void camera_mark_edges(Area window, Area content);

#endif
