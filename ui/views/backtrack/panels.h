/* What stands beside any puzzle: its search tree, and the values left to its variables. */
#ifndef UI_VIEWS_BACKTRACK_PANELS_H
#define UI_VIEWS_BACKTRACK_PANELS_H

#include "backtrack/figure.h"
#include "ui/canvas/lines.h"
#include "ui/views/view.h"

enum { PANEL_GAP = 2, WIDEST_PANEL_NAME = 6 };

/* One line above either form of the tree. */
void backtrack_draw_caption(Area row, const Puzzle *puzzle);
/* One line that says what the marks mean: as many entries as fit. */
void backtrack_draw_key(Area row, const LegendEntry *key);

/* The whole tree. The search ends at `last`, from backtrack_arrange(). */
void backtrack_draw_tree(Area area, const Situation *now, const Assignment *last);

/* The path goes from left to right, under a line of names, with a row for each value. */
typedef struct {
    int row_height, first_row;
    const char *taken_back; /* optional: the puzzle's own mark for such a choice */
} PathStyle;

/* The least in which no level scrolls away. */
int backtrack_path_width(const Puzzle *puzzle);
void backtrack_draw_path(Area area, const Situation *now, PathStyle style);

/* One character for a value of a variable: itself while it is left, or the mark of its fate. */
void backtrack_draw_value(Area area, int x, int y, const Situation *now, Choice choice);

/* Takes what it needs from the left of `rest`, up to `most_width`. */
void backtrack_draw_values(Area *rest, int most_width, const Situation *now);

/* The whole tree if there is a `last`, or else the path; before it the values left, if wanted. */
void backtrack_draw_panels(Area area, const Situation *now, const Assignment *last,
                           bool lists_values);

#endif
