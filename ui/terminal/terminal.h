/* Takes the terminal, and gives it back however the program ends. Only this folder knows curses. */
#ifndef UI_TERMINAL_TERMINAL_H
#define UI_TERMINAL_TERMINAL_H

#include "base/error.h"
#include "ui/canvas/theme.h"

/* Refuses, with nothing changed, when there is no terminal or it cannot place the cursor. */
bool terminal_open(Theme theme, Error *error);
void terminal_close(void);

#endif
