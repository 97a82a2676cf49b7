/* What every screen labels its parts with: the title, rules with a word in them, the legend. */
#ifndef UI_SCREENS_PAGE_HEADINGS_H
#define UI_SCREENS_PAGE_HEADINGS_H

#include "ui/views/view.h"

/* The top line of every screen: "first › second", and `status` at the right. */
void draw_title(Area row, const char *first, const char *second, const char *status);

/* Two parts of a status, either of which may be empty. */
Label join_status(const char *first, const char *second);

/* A rule across the area's first row, with a word set into it. */
void draw_heading(Area area, const char *heading);

/* In as many columns as fit. Returns the rows that it took. */
int draw_legend(Area area, const LegendEntry *legend);

#endif
