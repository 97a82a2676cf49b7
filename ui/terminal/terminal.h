/* The real terminal. terminal.c is the only file that includes curses. */
#ifndef UI_TERMINAL_TERMINAL_H
#define UI_TERMINAL_TERMINAL_H

#include "base/error.h"
#include "ui/canvas/theme.h"
#include "ui/screens/app/bindings.h"

enum { WAIT_FOREVER = -1 };

typedef enum {
    INPUT_PRESS,
    INPUT_NONE,   /* the time ran out */
    INPUT_OTHER,  /* a resize, or something else that needs only a fresh look */
    INPUT_CLOSED, /* the terminal has gone */
} Input;

/* Refuses, with nothing changed, when there is no terminal or it cannot place the cursor. */
bool terminal_open(Theme theme, Error *error);
void terminal_close(void);

/* Whether the terminal's own font is known to lack the pictures' characters. */
bool terminal_needs_ascii(void);

Size terminal_size(void);
void terminal_show(const Canvas *canvas);
Input terminal_read(int milliseconds, Press *press);

#endif
