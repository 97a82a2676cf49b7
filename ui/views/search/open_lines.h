/* Why a leaf scores what it does: its board twice, with the lines that are open to each player. */
#ifndef UI_VIEWS_SEARCH_OPEN_LINES_H
#define UI_VIEWS_SEARCH_OPEN_LINES_H

#include "search/lines/lines.h"
#include "ui/canvas/canvas.h"

/* The columns that it needs in an area of this height; 0 if it does not fit at all. */
int open_lines_width(Area area, const SearchInput *input);

/* False if it does not fit. */
bool open_lines_draw(Area area, const SearchInput *input, const SearchNode *leaf);

#endif
