/* Keys in: presses, clicks and pastes from the open terminal. */
#ifndef UI_TERMINAL_KEYBOARD_H
#define UI_TERMINAL_KEYBOARD_H

#include "ui/screens/app/bindings.h"

enum { WAIT_FOREVER = -1 };

typedef enum {
    INPUT_PRESS,
    INPUT_NONE,   /* the time ran out */
    INPUT_OTHER,  /* a resize, or something else that needs only a fresh look */
    INPUT_CLOSED, /* the terminal has gone */
} Input;

void keyboard_set_up(bool marks_pastes);
Input keyboard_read(int milliseconds, Press *press);

#endif
