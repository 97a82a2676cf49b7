/* A few lines beside a tree of boards that say what its values and brackets mean. */
#ifndef UI_VIEWS_SEARCH_VALUE_KEY_H
#define UI_VIEWS_SEARCH_VALUE_KEY_H

#include "search/lines/lines.h"
#include "ui/canvas/canvas.h"

enum { VALUE_KEY_WIDTH = 23 };

int value_key_height(const SearchInput *input);

/* `counted` is the leaf whose lines this step counts, or NULL. The last lines may not fit. */
void value_key_draw(Area area, const SearchInput *input, const SearchNode *counted);

/* Without a large board: one line, in the last row if that is blank. */
void value_key_draw_briefly(Area area, const SearchInput *input);

#endif
