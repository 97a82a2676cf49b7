/* Text on a canvas. It is only ever shown: a control character appears as a replacement mark. */
#ifndef UI_CANVAS_WRITING_H
#define UI_CANVAS_WRITING_H

#include "base/text.h"
#include "ui/canvas/canvas.h"

/* In columns; it depends on the canvas, since "∞" is "inf" in ASCII. */
int text_width(Area area, const char *text);

/* Ends in "…" if it is wider than that. */
Label text_shortened(Area area, const char *text, int width);

/* Returns the column after the text. */
int draw_text(Area area, int x, int y, const char *text, Ink with);
void draw_centred(Area area, int middle, int y, const char *text, Ink with);
/* Ends just before the column `end`. */
void draw_right(Area area, int end, int y, const char *text, Ink with);
/* Ends in "…" if it would run past the area's right edge. */
int draw_fitted(Area area, int x, int y, const char *text, Ink with);

/*
 * Centred text that stands out without colour too. Solid ink adds a column on each side:
 * [the focus], (a source), and blanks for any other role.
 */
void draw_tag(Area area, int middle, int y, const char *text, Ink with);
/* Those two characters. */
const Rune *tag_marks(Role role);

/* Takes one line off the text. It breaks at a space if it can, and always makes progress. */
Span take_line(Area area, const char **text);

/* Wraps at the area's width, and at \n. Both return the number of lines. */
int draw_paragraph(Area area, const char *text, Ink with);
int paragraph_height(Area area, const char *text);

#endif
