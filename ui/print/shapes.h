/* Lines, blocks and dots as outlines, because no font can be trusted to make them meet. */
#ifndef UI_PRINT_SHAPES_H
#define UI_PRINT_SHAPES_H

#include "base/text.h"

enum { CELL_WIDTH = 12, CELL_HEIGHT = 24, CELL_BASELINE = 19 };

bool has_shape(Rune rune);

/* Adds an SVG path element that draws the rune in `count` cells from the origin. */
void add_shape(Text *svg, Rune rune, int count);

#endif
