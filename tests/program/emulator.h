/* libvterm turns the bytes of a program into a screen. This also notes the modes that they set. */
#ifndef TESTS_PROGRAM_EMULATOR_H
#define TESTS_PROGRAM_EMULATOR_H

#include <vterm.h>

#include "base/text.h"

enum { EMULATOR_MAX_COLUMNS = 256, EMULATOR_MAX_ROWS = 64 };

/* What a program may turn on, and must turn off again. */
typedef enum {
    SWITCH_OTHER_SCREEN = 1 << 0,
    SWITCH_HIDDEN_CURSOR = 1 << 1,
    SWITCH_KEYPAD = 1 << 2,
    SWITCH_MOUSE = 1 << 3,
    SWITCH_LONG_CLICKS = 1 << 4,
    SWITCH_MARKED_PASTE = 1 << 5,
} Switch;

typedef struct {
    VTerm *terminal;
    VTerm *parser; /* reads the same bytes, since the terminal keeps most modes to itself */

    unsigned switches;
    int bells;
    bool has_seen_colour, has_seen_non_ascii;
} Emulator;

/* It must not move until it is closed. */
void emulator_open(Emulator *emulator);
void emulator_close(Emulator *emulator);

/* Also blanks the screen. */
void emulator_resize(Emulator *emulator, int columns, int rows);
void emulator_feed(Emulator *emulator, char byte);

#define END_OF_SCREEN "\f"

/* A line for each row, without trailing blanks, then END_OF_SCREEN. Lasts until the next call. */
const char *emulator_text(const Emulator *emulator);

#endif
