/* The signals that end the program. One that was ignored, as under nohup, stays so. */
#ifndef UI_TERMINAL_SIGNALS_H
#define UI_TERMINAL_SIGNALS_H

#include <signal.h>

typedef void SignalHandler(int number);

/* HUP, INT, QUIT and TERM. */
void catch_interruptions(SignalHandler *handler);
void catch_crashes(SignalHandler *handler);

/* For a handler that has tidied up: the signal now takes its usual course. */
void die_by_signal(int number);

/* Curses ignores Ctrl-Z while it paints; held back, it arrives afterwards. Gives the old mask. */
sigset_t hold_signals(void);

#endif
