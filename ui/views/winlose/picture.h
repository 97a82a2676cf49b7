/* The two pictures of winlose, and how positions and moves look in both. */
#ifndef UI_VIEWS_WINLOSE_PICTURE_H
#define UI_VIEWS_WINLOSE_PICTURE_H

#include "lessons/winlose/winlose.h"
#include "ui/canvas/lines.h"

/* For a graph: a column for each layer, with the dead ends last, so that every move points right.
 */
const void *winlose_lay_out(const void *given, Arena *arena);
/* A pile's positions on a number line, with an arc for each move from the one in hand. */
void winlose_draw_line(Area area, const Moment *moment);

/* Whether a game against the computer stands here. */
bool winlose_has_token(const Moment *moment, Vertex position);
/* "W", "L", the token, or "?" while the position has no colour. */
const char *winlose_letter(const Moment *moment, Vertex position);
Role winlose_colour(const Moment *moment, Vertex position);
/* "1st" or "2nd" for a move that has been played, else NULL. */
const char *winlose_mover(const Moment *moment, Vertex from, Vertex to);
/* An L is solid and a W hollow, so that they differ without colour. */
Ink winlose_mark_ink(const Moment *moment, Vertex position);
/* That ink, unless this step is about it or rests on it. */
Ink winlose_ink(const Moment *moment, Vertex position);
/* Heavy for the moves that this step weighs or rests on, and for those that were played. */
Pen winlose_pen(const Moment *moment, Vertex from, Vertex to);

#endif
