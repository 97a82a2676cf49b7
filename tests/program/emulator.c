#include "tests/program/emulator.h"

#include <string.h>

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

static int note_sequence(const char *leader, const long numbers[], int count,
                         const char *intermediate, char command, void *context)
{
    (void)intermediate;
    Emulator *emulator = context;
    for (int i = 0; i < count; i++) {
        const int number = (int)CSI_ARG(numbers[i]);
        if (leader && leader[0] == '?' && (command == 'h' || command == 'l'))
            set_mode(emulator, number, command == 'h');
        emulator->has_seen_colour |= command == 'm' && number >= 30 && number <= 38;
    }
    return true;
}

static int note_control(unsigned char control, void *context)
{
    ((Emulator *)context)->bells += control == '\a';
    return true;
}

void emulator_open(Emulator *emulator)
{
    static const VTermParserCallbacks callbacks = {.control = note_control, .csi = note_sequence};
    *emulator =
        (Emulator){vterm_new(EMULATOR_MAX_ROWS, EMULATOR_MAX_COLUMNS), .parser = vterm_new(1, 1)};
    vterm_set_utf8(emulator->terminal, true);
    vterm_set_utf8(emulator->parser, true);
    vterm_screen_reset(vterm_obtain_screen(emulator->terminal), true);
    vterm_parser_set_callbacks(emulator->parser, &callbacks, emulator);
}

void emulator_close(Emulator *emulator)
{
    vterm_free(emulator->terminal);
    vterm_free(emulator->parser);
}

void emulator_resize(Emulator *emulator, int columns, int rows)
{
    VTermScreen *screen = vterm_obtain_screen(emulator->terminal);
    vterm_screen_reset(screen, true);
    vterm_set_size(emulator->terminal, rows, columns);
}

void emulator_feed(Emulator *emulator, char byte)
{
    emulator->has_seen_non_ascii |= (unsigned char)byte >= 0x80;
    vterm_input_write(emulator->terminal, &byte, 1);
    vterm_input_write(emulator->parser, &byte, 1);
}

const char *emulator_text(const Emulator *emulator)
{
    enum { ROW_BYTES = EMULATOR_MAX_COLUMNS * UTF8_MAX };
    static char text[EMULATOR_MAX_ROWS * (ROW_BYTES + 1) + sizeof END_OF_SCREEN];
    const VTermScreen *screen = vterm_obtain_screen(emulator->terminal);
    int rows;
    int columns;
    vterm_get_size(emulator->terminal, &rows, &columns);
    char *end = text;
    for (int y = 0; y < rows; y++) {
        const VTermRect row = {y, y + 1, 0, columns};
        end += min_size(vterm_screen_get_text(screen, end, ROW_BYTES, row), ROW_BYTES);
        while (end > text && end[-1] == ' ')
            end--;
        *end++ = '\n';
    }
    memcpy(end, END_OF_SCREEN, sizeof END_OF_SCREEN);
    return text;
}
