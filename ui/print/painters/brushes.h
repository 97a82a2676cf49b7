/*
 * How roles look on paper, the same in every kind of part. Colour is never the only sign: the focus
 * has a thick outline, its sources a double one, and what is pruned a dashed one.
 */
#ifndef UI_PRINT_PAINTERS_BRUSHES_H
#define UI_PRINT_PAINTERS_BRUSHES_H

#include "ui/print/painters/sketch.h"

/* What a sheet leaves of them. */
Ink shown_ink(const Sketch *sketch, Ink with);
Pen shown_pen(const Sketch *sketch, Pen with);
bool is_withheld(const Sketch *sketch, Ink with);

Lettering lettering_for(const Sketch *sketch, Ink with, double size);

/* Of so many columns of digits, or of the text if that is wider; but an answer's is no hint. */
double room_for_text(const char *text, Ink with, int columns, double size);

/* Each of these takes its ink or pen through shown_ink() or shown_pen() itself. */

/* With a true minus sign. An answer that is withheld leaves nothing. */
void brush_text(Sketch *sketch, Vector at, const char *text, Ink with, double size,
                Alignment alignment);
/* The same on a patch of paper, to stand on a line. An answer gets a box. */
void brush_tag(Sketch *sketch, Vector middle, const char *text, Ink with, double size);
Vector tag_size(const char *text, Ink with, double size);

/* The outline of a node. `side` tints it, unless its ink is solid. */
void brush_form(Sketch *sketch, NodeForm form, Bounds box, Ink with, Role side);
/* A place for text that shows only if its ink is solid or an answer's. */
void brush_highlight(Sketch *sketch, Bounds box, Ink with);

void brush_line(Sketch *sketch, Vector *points, size_t count, Pen with);
/* Its tip is the last point. */
void brush_arrow(Sketch *sketch, Vector *points, size_t count, Pen with);
void brush_rule(Sketch *sketch, Vector from, Vector to, Tone tone, double width);

/* Three dots, for what is left out. */
void brush_ellipsis(Sketch *sketch, Vector middle, Vector heading);

/* Adds the text to the sketch's content, with a word for its role if that says something. */
void say_item(Sketch *sketch, const char *text, Ink with);

/* Of `count` items, the first of `most` to show so that the focus is among them. */
int64_t window_start(int64_t count, int64_t most, int64_t focus);

#endif
