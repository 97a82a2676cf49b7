/* The bottom row: the keys that are of use just now, each a button too. */
#ifndef UI_SCREENS_APP_FOOTER_H
#define UI_SCREENS_APP_FOOTER_H

#include "ui/screens/app/bindings.h"

enum { MOST_HINTS = 20 };

/* For one action or a pair. */
typedef struct {
    const char *word;
    Action action, partner;
    bool is_kept; /* when the footer is short of room */
    bool is_idle; /* it has no use just now, so it is left out unless it is kept */
} Hint;

typedef struct {
    Hint items[MOST_HINTS + 1]; /* up to the first that has no word */
} Hints;

/* The hint for help tells how many others had no room. */
void draw_footer(Area row, Hints hints);

#endif
