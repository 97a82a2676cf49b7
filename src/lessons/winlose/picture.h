/* How the positions and moves of winlose look, in a terminal and on paper. */
#ifndef LESSONS_WINLOSE_PICTURE_H
#define LESSONS_WINLOSE_PICTURE_H

#include "figure/figure.h"
#include "lessons/winlose/winlose.h"

/*
 * For a graph: a column for each layer, with the dead ends last, so that every move points right.
 */
const void *winlose_lay_out(const void *given, Arena *arena);
GraphPicture winlose_graph(const Moment *moment, const GraphLayout *layout, int label_width);

/* Whether a game against the computer stands here. */
bool winlose_has_token(const Moment *moment, Vertex position);
/* "W", "L", the token, or "?" while the position has no colour. */
const char *winlose_letter(const Moment *moment, Vertex position);
/* Its name, and that letter. */
Label winlose_position_label(const Moment *moment, Vertex position);
Role winlose_colour(const Moment *moment, Vertex position);
/* "P1" or "P2" for a move that has been played, else NULL. */
const char *winlose_mover(const Moment *moment, Vertex from, Vertex to);
/* An L is solid and a W hollow, so that they differ without colour. */
Ink winlose_mark_ink(const Moment *moment, Vertex position);
/* That ink, unless this step is about it or rests on it. */
Ink winlose_ink(const Moment *moment, Vertex position);
/* Heavy for the moves that this step weighs or rests on, and for those that were played. */
Pen winlose_pen(const Moment *moment, Vertex from, Vertex to);

void winlose_depict(const Moment *moment, const void *layout, Figure *figure);
extern const Symbol winlose_legend[];
bool winlose_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error);

#endif
