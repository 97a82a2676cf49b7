/* Gives the terminal back when a signal ends the program. Curses does so only for INT and TERM. */
#ifndef UI_TERMINAL_FAREWELL_H
#define UI_TERMINAL_FAREWELL_H

#include <termios.h>

#include "base/common.h"

/* Writes to the terminal, past every buffer. Safe in a signal handler. */
bool send_now(const char *bytes);

/* More of the bytes that restore the screen: a terminfo string, or NULL. */
void farewell_add(const char *bytes);

/* From now on a fatal signal first sends those bytes and restores these settings. */
void farewell_arm(const struct termios *settings);

/* Once the screen has been given back in the usual way. */
void farewell_forget(void);

#endif
