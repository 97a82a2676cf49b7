/* Painters lay the parts of a figure out as sketches. They share the brushes declared here too. */
#ifndef UI_PRINT_PAINTERS_PAINTERS_H
#define UI_PRINT_PAINTERS_PAINTERS_H

#include "ui/print/painters/sketch.h"

/* One part, with its remark; and with its caption, unless the caller sets that itself. */
Sketch paint_part(const Part *part, bool has_caption, SketchPurpose purpose, Arena *arena);

/* All parts, side by side as far as `width` allows. */
Sketch paint_figure(const Figure *figure, double width, SketchPurpose purpose, Arena *arena);

Sketch paint_symbol(const Symbol *symbol, Arena *arena);

/* For paint_part() */

void paint_tree(Sketch *sketch, const Tree *tree);
void paint_graph(Sketch *sketch, const GraphPicture *picture);
void paint_matrix(Sketch *sketch, const Matrix *matrix);
void paint_plot(Sketch *sketch, const Plot *plot);
void paint_row(Sketch *sketch, const RowPicture *row);
void paint_timeline(Sketch *sketch, const Timeline *timeline);
/* With its top left corner at `corner`. A small one has no names for its rows and columns. */
void paint_board(Sketch *sketch, const BoardPicture *board, Vector corner, double side);
void paint_sign(Sketch *sketch, Sign sign, Vector middle, double side, Ink with);
void describe_board(Text *words, const Sketch *sketch, const BoardPicture *board,
                    const char *between_rows);

#endif
