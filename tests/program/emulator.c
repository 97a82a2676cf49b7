#include "tests/program/emulator.h"

#include <stdlib.h>
#include <string.h>

#include "tests/support/test.h"

enum { ESCAPE = 27, MOST_NUMBERS = 16, TAB_WIDTH = 8 };

void emulator_resize(Emulator *emulator, int columns, int rows)
{
    memset(emulator->cells, 0, sizeof emulator->cells);
    emulator->columns = columns;
    emulator->rows = rows;
    emulator->x = emulator->y = emulator->top = 0;
    emulator->bottom = rows - 1;
}

static void blank(Emulator *emulator, int y, int from, int to)
{
    for (int x = from; x < min_int(to, emulator->columns); x++)
        emulator->cells[y][x] = 0;
}

/* Moves the rows from `top` on up, or down if `by` is negative. */
static void shift_rows(Emulator *emulator, int top, int by)
{
    for (int i = top; i <= emulator->bottom; i++) {
        const int y = by > 0 ? i : emulator->bottom - (i - top);
        blank(emulator, y, 0, emulator->columns);
        if (y + by >= top && y + by <= emulator->bottom)
            memcpy(emulator->cells[y], emulator->cells[y + by], sizeof emulator->cells[y]);
    }
}

/* Moves the cells from the cursor on left, or right if `by` is negative. */
static void shift_cells(Emulator *emulator, int by)
{
    Rune old[EMULATOR_MAX_COLUMNS];
    Rune *row = emulator->cells[emulator->y];
    memcpy(old, row, sizeof old);
    for (int x = emulator->x; x < emulator->columns; x++)
        row[x] = x + by >= emulator->x && x + by < emulator->columns ? old[x + by] : 0;
}

static void go_to(Emulator *emulator, int x, int y)
{
    emulator->x = clamp_int(x, 0, emulator->columns - 1);
    emulator->y = clamp_int(y, 0, emulator->rows - 1);
}

static void feed_line(Emulator *emulator, int by)
{
    if (emulator->y == (by > 0 ? emulator->bottom : emulator->top))
        shift_rows(emulator, emulator->top, by);
    else
        go_to(emulator, emulator->x, emulator->y + by);
}

static void put(Emulator *emulator, Rune rune)
{
    if (emulator->x == emulator->columns) {
        emulator->x = 0;
        feed_line(emulator, 1);
    }
    emulator->cells[emulator->y][emulator->x++] = emulator->last = rune;
}

static void set_mode(Emulator *emulator, int number, bool is_set)
{
    static const struct {
        int number;
        Switch which;
    } modes[] = {{1, SWITCH_KEYPAD},          {25, SWITCH_HIDDEN_CURSOR},
                 {1000, SWITCH_MOUSE},        {1006, SWITCH_LONG_CLICKS},
                 {1049, SWITCH_OTHER_SCREEN}, {2004, SWITCH_MARKED_PASTE}};
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        if (modes[i].number != number)
            continue;
        emulator->switches &= ~(unsigned)modes[i].which;
        if (is_set != (modes[i].which == SWITCH_HIDDEN_CURSOR))
            emulator->switches |= modes[i].which;
    }
}

static void obey(Emulator *emulator, char command, const int *numbers)
{
    const int count = max_int(1, numbers[0]);
    const int x = emulator->x;
    const int y = emulator->y;
    if (command == 'H') {
        go_to(emulator, numbers[1] - 1, count - 1);
    } else if (command == 'A' || command == 'B' || command == 'd') {
        go_to(emulator, x, command == 'A' ? y - count : command == 'B' ? y + count : count - 1);
    } else if (command == 'D' || command == 'C' || command == 'G') {
        go_to(emulator, command == 'D' ? x - count : command == 'C' ? x + count : count - 1, y);
    } else if (command == 'J') {
        for (int row = numbers[0] == 2 ? 0 : y; row < emulator->rows; row++)
            blank(emulator, row, row == y && numbers[0] == 0 ? x : 0, emulator->columns);
    } else if (command == 'K') {
        blank(emulator, y, numbers[0] == 0 ? x : 0, numbers[0] == 1 ? x + 1 : emulator->columns);
    } else if (command == 'X') {
        blank(emulator, y, x, x + count);
    } else if (command == 'P' || command == '@') {
        shift_cells(emulator, command == 'P' ? count : -count);
    } else if (command == 'M' || command == 'L') {
        shift_rows(emulator, y, command == 'M' ? count : -count);
    } else if (command == 'S' || command == 'T') {
        shift_rows(emulator, emulator->top, command == 'S' ? count : -count);
    } else if (command == 'b') {
        for (int i = 0; i < count; i++)
            put(emulator, emulator->last);
    } else if (command == 'r') {
        emulator->top = min_int(count, emulator->rows) - 1;
        emulator->bottom = min_int(numbers[1] ? numbers[1] : emulator->rows, emulator->rows) - 1;
        go_to(emulator, 0, 0);
    }
}

/* `at` is what follows ESC [. */
static void read_sequence(Emulator *emulator, char *at)
{
    const char command = at[strlen(at) - 1];
    const bool is_private = *at == '?';
    int numbers[MOST_NUMBERS] = {0};
    at += is_private;
    for (size_t i = 0; i < MOST_NUMBERS && *at; i++, at++) {
        numbers[i] = (int)strtol(at, &at, 10);
        if (is_private && (command == 'h' || command == 'l'))
            set_mode(emulator, numbers[i], command == 'h');
        emulator->has_seen_colour |= command == 'm' && numbers[i] >= 30 && numbers[i] <= 38;
    }
    if (!is_private)
        obey(emulator, command, numbers);
}

/* False while it is unfinished. */
static bool read_escape(Emulator *emulator, char *bytes, size_t length)
{
    if (length < 2 || (length == 2 && strchr("[()]", bytes[1])))
        return false;
    if (bytes[1] == '[' && bytes[length - 1] < '@')
        return false;
    if (bytes[1] == '[')
        read_sequence(emulator, bytes + 2);
    else if (bytes[1] == 'M')
        feed_line(emulator, -1);
    return true;
}

static bool read_character(Emulator *emulator, const char *bytes)
{
    if (utf8_find_invalid(bytes))
        return false;
    const Rune rune = utf8_next(&bytes);
    if (rune == '\r' || rune == '\b')
        go_to(emulator, rune == '\r' ? 0 : emulator->x - 1, emulator->y);
    else if (rune == '\t')
        go_to(emulator, (emulator->x / TAB_WIDTH + 1) * TAB_WIDTH, emulator->y);
    else if (rune == '\n')
        feed_line(emulator, 1);
    else if (rune == '\a')
        emulator->bells++;
    else if (rune >= ' ')
        put(emulator, rune);
    return true;
}

void emulator_feed(Emulator *emulator, char byte)
{
    char *pending = emulator->pending;
    REQUIRE(emulator->pending_length + 1 < sizeof emulator->pending, "the output is garbled");
    if (byte == '\0') /* padding */
        return;
    if (byte == ESCAPE) /* as on a real terminal, it ends a sequence that a signal has cut short */
        emulator->pending_length = 0;
    emulator->has_seen_non_ascii |= (unsigned char)byte >= 0x80;
    pending[emulator->pending_length++] = byte;
    pending[emulator->pending_length] = '\0';
    if (pending[0] == ESCAPE ? read_escape(emulator, pending, emulator->pending_length)
                             : read_character(emulator, pending))
        emulator->pending_length = 0;
}

const char *emulator_text(const Emulator *emulator)
{
    static char
        text[EMULATOR_MAX_ROWS * (EMULATOR_MAX_COLUMNS * UTF8_MAX + 1) + sizeof END_OF_SCREEN];
    char *end = text;
    for (int y = 0; y < emulator->rows; y++) {
        for (int x = 0; x < emulator->columns; x++)
            end += utf8_encode(emulator->cells[y][x] ? emulator->cells[y][x] : ' ', end);
        while (end > text && end[-1] == ' ')
            end--;
        *end++ = '\n';
    }
    memcpy(end, END_OF_SCREEN, sizeof END_OF_SCREEN);
    return text;
}
