/* Lines that join where they meet, so that corners and junctions draw themselves. */
#ifndef UI_CANVAS_LINES_H
#define UI_CANVAS_LINES_H

#include "ui/canvas/canvas.h"

/*
 * From the middle of one cell to the middle of another. A line that is neither level nor upright
 * is made of Braille dots, or if heavy of quarter blocks, and joins nothing. Where lines overlap,
 * the later one shows.
 */
void draw_line(Area area, Point from, Point to, Pen with);

/* In Braille dots, whatever its slope and weight, to match the slanted lines around it. */
void draw_dotted_line(Area area, Point from, Point to, Pen with);

/* A line is walked in dots, from 0 to line_dots(); it takes no cells but theirs. */
int line_dots(Point from, Point to);
Point line_cell(Point from, Point to, int dot);

/* The point `i` steps of `steps` along the way, rounded. */
Point point_along(Point from, Point to, int64_t i, int64_t steps);

/* Through each point in turn. */
void draw_polyline(Area area, const Point *points, size_t count, Pen with);

/* Along the inside of the area's edge. */
void draw_frame(Area area, Pen with);

typedef enum { BRACKET_OVER, BRACKET_UNDER } Bracket;

/* Along the columns from `left` to `right`. It joins nothing. */
void draw_bracket(Area area, int left, int right, int y, Bracket bracket, Ink with);

#endif
