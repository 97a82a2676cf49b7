/* The one place where a role becomes a colour. */
#ifndef UI_CANVAS_THEME_H
#define UI_CANVAS_THEME_H

#include "ui/canvas/canvas.h"

typedef enum {
    THEME_AUTO, /* reads on white and on black */
    THEME_DARK,
    THEME_LIGHT,
    THEME_MONO,
    THEME_BASIC, /* what the first three become on a terminal of eight colours */
} Theme;

enum { COLOUR_DEFAULT = -1 };

/* Colours are numbered as in xterm's table of 256. */
typedef struct {
    int16_t foreground, background;
    bool is_bold, is_dim, is_reversed;
} Style;

Style theme_style(Theme theme, const Cell *cell);

/* The cell's character. Where a theme cannot tint a blank square, it is hatched. */
Rune theme_rune(Theme theme, const Cell *cell, bool is_ascii);

#endif
