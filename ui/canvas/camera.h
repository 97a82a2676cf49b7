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

/* Finds the things in a finished picture by the subjects that its cells carry. */

/* Makes every cell about the subject solid in this role. */
void light_subject(Area picture, Subject subject, Role role);

/* Takes the eye off the cells of a role, before something else is lit in it. */
void quieten(Area picture, Role role);

typedef struct {
    Subject subject;
    Point middle; /* on the canvas */
} Spot;

/* In reading order. */
typedef struct {
    Spot *items;
    size_t count;
} Spots;

Spots spots_find(Area picture, Arena *arena);

/* Each gives NULL when there is none. A heading is one cell along an axis. */
const Spot *spots_about(Spots spots, Subject subject);
const Spot *spots_nearest(Spots spots, Point point);
const Spot *spots_towards(Spots spots, Point from, Point heading);

#endif
