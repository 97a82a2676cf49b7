/* As much of a terminal as curses uses: it turns the bytes of a program into a screen and modes. */
#ifndef TESTS_PROGRAM_EMULATOR_H
#define TESTS_PROGRAM_EMULATOR_H

#include "base/utf8.h"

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
    Rune cells[EMULATOR_MAX_ROWS][EMULATOR_MAX_COLUMNS]; /* 0 is blank */
    int columns, rows;
    int x, y;
    int top, bottom; /* the rows that scroll */
    Rune last;
    char pending[64]; /* an unfinished sequence or character */
    size_t pending_length;

    unsigned switches;
    int bells;
    bool has_seen_colour, has_seen_non_ascii;
} Emulator;

/* Also blanks the screen. */
void emulator_resize(Emulator *emulator, int columns, int rows);
void emulator_feed(Emulator *emulator, char byte);

#define END_OF_SCREEN "\f"

/* A line for each row, without trailing blanks, then END_OF_SCREEN. Lasts until the next call. */
const char *emulator_text(const Emulator *emulator);

#endif
