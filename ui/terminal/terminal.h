/* The terminal: cells out and keys in. Only this folder knows curses. */
#ifndef UI_TERMINAL_TERMINAL_H
#define UI_TERMINAL_TERMINAL_H

#include "ui/canvas/theme.h"
#include "ui/screens/app/bindings.h"
#include <signal.h>

/* Refuses, with nothing changed, when there is no terminal or it cannot place the cursor. */
bool terminal_open(Theme theme, Error *error);
void terminal_close(void);

/* That theme, or the nearest that the terminal's colours allow. */
void display_set_theme(Theme wanted);

/* Whether the terminal's own font is known to lack the pictures' characters. */
bool display_needs_ascii(void);

Size display_size(void);
void display_show(const Canvas *canvas);
/* Once curses may have lost what was shown, as in a resize. */
void display_forget(void);

enum { WAIT_FOREVER = -1 };

typedef enum {
    INPUT_PRESS,
    INPUT_NONE,   /* the time ran out */
    INPUT_OTHER,  /* a resize, or something else that needs only a fresh look */
    INPUT_CLOSED, /* the terminal has gone */
} Input;

void keyboard_set_up(bool marks_pastes);
Input keyboard_read(int milliseconds, Press *press);

/* The speaker's own terminal, or a file. */

typedef struct {
    int descriptor;
    bool is_ascii;
    Arena arena;
    const char *told; /* last; the same is not written twice */
} Notes;

bool notes_open(Notes *notes, const char *path, bool is_ascii, Error *error);
void notes_tell(void *context, const char *words);
void notes_close(Notes *notes);

/* The signals that end the program. One that was ignored, as under nohup, stays so. */

typedef void SignalHandler(int number);

/* HUP, INT, QUIT and TERM. */
void catch_interruptions(SignalHandler *handler);
void catch_crashes(SignalHandler *handler);

/* For a handler that has tidied up: the signal now takes its usual course. */
void die_by_signal(int number);

/* Curses ignores Ctrl-Z while it paints; held back, it arrives afterwards. Gives the old mask. */
sigset_t hold_signals(void);

#endif
