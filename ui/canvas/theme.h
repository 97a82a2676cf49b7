/* The one place where a role becomes a colour, and a character its stand-in. */
#ifndef UI_CANVAS_THEME_H
#define UI_CANVAS_THEME_H

#include "base/text.h"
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

/* Pictures and sentences are written in Unicode; this is the one place that knows them in ASCII. */

/* The stand-in for one cell of a picture; '?' for a character that has none. */
Rune ascii_rune(Rune rune);

/* The stand-in within a sentence, where there is room for "<=" and "alpha"; else NULL. */
const char *ascii_word(Rune rune);

/* Like utf8_next() in the text from `start`, but α and β within a Greek word come as a and b. */
Rune ascii_next(const char *start, const char **at);

/* Adds text that is safe to print: line ends stay, and other control characters are defused. */
void text_add_printable(Text *text, const char *string, bool is_ascii);

#endif
