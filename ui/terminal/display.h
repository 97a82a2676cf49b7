/* Cells out: a canvas on the open terminal. */
#ifndef UI_TERMINAL_DISPLAY_H
#define UI_TERMINAL_DISPLAY_H

#include "ui/canvas/theme.h"

/* That theme, or the nearest that the terminal's colours allow. */
void display_set_theme(Theme wanted);

/* Whether the terminal's own font is known to lack the pictures' characters. */
bool display_needs_ascii(void);

Size display_size(void);
void display_show(const Canvas *canvas);

#endif
