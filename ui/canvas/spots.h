/* Finds the things in a finished picture by the subjects that its cells carry. */
#ifndef UI_CANVAS_SPOTS_H
#define UI_CANVAS_SPOTS_H

#include "ui/canvas/canvas.h"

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
