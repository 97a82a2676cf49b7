/* Pictures and sentences are written in Unicode; this is the one place that knows them in ASCII. */
#ifndef UI_CANVAS_ASCII_H
#define UI_CANVAS_ASCII_H

#include "base/text.h"

/* The stand-in for one cell of a picture; '?' for a character that has none. */
Rune ascii_rune(Rune rune);

/* The stand-in within a sentence, where there is room for "<=" and "alpha"; else NULL. */
const char *ascii_word(Rune rune);

/* Like utf8_next() in the text from `start`, but α and β within a Greek word come as a and b. */
Rune ascii_next(const char *start, const char **at);

/* Adds text that is safe to print: line ends stay, and other control characters are defused. */
void text_add_printable(Text *text, const char *string, bool is_ascii);

#endif
