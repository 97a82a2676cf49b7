/* Keys in: presses, clicks and pastes from the open terminal. */
#include "ui/terminal/terminal.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#define NCURSES_WIDECHAR 1
#include <curses.h>

#include "base/text.h"

enum { KEY_PASTE_BEGIN = KEY_MAX + 1000, KEY_PASTE_END, KEY_KEYPAD /* plus the character */ };

/* The first version of the mouse interface, which macOS has, knows no fifth button. */
#ifndef BUTTON5_PRESSED
#define BUTTON5_PRESSED 0
#endif

enum { ESCAPE = 27, ESCAPE_DELAY_MS = 50 };

/* What terminals send is often not what their TERM promises, above all over SSH. */
static void learn_common_keys(void)
{
    static const struct {
        const char *bytes;
        int code;
    } common[] = {
        {"\033[A", KEY_UP},       {"\033[B", KEY_DOWN},  {"\033[C", KEY_RIGHT},
        {"\033[D", KEY_LEFT},     {"\033[H", KEY_HOME},  {"\033[F", KEY_END},
        {"\033OH", KEY_HOME},     {"\033OF", KEY_END},   {"\033[1~", KEY_HOME},
        {"\033[4~", KEY_END},     {"\033[3~", KEY_DC},   {"\033[5~", KEY_PPAGE},
        {"\033[6~", KEY_NPAGE},   {"\033[Z", KEY_BTAB},  {"\033OP", KEY_F(1)},
        {"\033[1;2A", KEY_SR},    {"\033[1;2B", KEY_SF}, {"\033[1;2C", KEY_SRIGHT},
        {"\033[1;2D", KEY_SLEFT},
    };
    for (size_t i = 0; i < COUNT_OF(common); i++)
        if (key_defined(common[i].bytes) == 0)
            define_key(common[i].bytes, common[i].code);
}

/* Curses switches the keypad to codes of its own, but its keys should type what they show. */
static void learn_keypad(void)
{
    for (const char *key = "*+,-./0123456789"; *key; key++) {
        const Label bytes = label("\033O%c", *key + ('p' - '0'));
        define_key(bytes.text, 0);
        define_key(bytes.text, KEY_KEYPAD + *key);
    }
    define_key("\033OM", KEY_ENTER);
}

/* Someone who presses Ctrl-S means to save, and not to freeze the screen. */
static void turn_off_flow_control(void)
{
    struct termios settings;
    if (tcgetattr(STDIN_FILENO, &settings) != 0)
        return;
    settings.c_iflag &= ~(tcflag_t)IXON;
    tcsetattr(STDIN_FILENO, TCSANOW, &settings);
    def_prog_mode();
}

void keyboard_set_up(bool marks_pastes)
{
    cbreak();
    noecho();
    nonl();
    typeahead(-1); /* the loop itself skips a screen that the next key would replace */
    keypad(stdscr, TRUE);
    learn_common_keys();
    if (!getenv("ESCDELAY"))
        set_escdelay(ESCAPE_DELAY_MS);
    learn_keypad();
    mousemask(ALL_MOUSE_EVENTS, NULL); /* after an event that is masked out, curses blocks */
    mouseinterval(0);
    turn_off_flow_control();
    if (marks_pastes) {
        define_key("\033[200~", KEY_PASTE_BEGIN);
        define_key("\033[201~", KEY_PASTE_END);
    }
}

static int read_within(int milliseconds)
{
    timeout(milliseconds);
    return getch();
}

/* The letters of an escape sequence that curses does not know must not act as keys. */
static Rune read_after_escape(void)
{
    int next = read_within(0);
    if (next != '[' && next != 'O') {
        if (next != ERR)
            ungetch(next);
        return PRESS_ESCAPE;
    }
    /* A second [ ends nothing: the function keys of the Linux console begin with two. */
    do
        next = read_within(ESCAPE_DELAY_MS);
    while (next != ERR && (next < '@' || next == '['));
    return PRESS_UNKNOWN;
}

/* Not get_wch(): where the locale is missing, one Greek letter makes it swallow the next keys. */
static Rune read_character(int first)
{
    const size_t size = first >= 0xF0 ? 4 : first >= 0xE0 ? 3 : first >= 0xC0 ? 2 : 1;
    char bytes[UTF8_MAX + 1] = {(char)first};
    for (size_t i = 1; i < size; i++) {
        const int next = read_within(ESCAPE_DELAY_MS);
        if (next < 0x80 || next >= 0xC0) {
            if (next != ERR)
                ungetch(next);
            break;
        }
        bytes[i] = (char)next;
    }
    return first < 0x80 ? (Rune)first : utf8_next(&(const char *){bytes});
}

static Rune translate_key(int key)
{
    static const struct {
        int key;
        Rune code;
    } keys[] = {
        {KEY_LEFT, PRESS_LEFT},
        {KEY_RIGHT, PRESS_RIGHT},
        {KEY_UP, PRESS_UP},
        {KEY_DOWN, PRESS_DOWN},
        {KEY_SLEFT, PRESS_SHIFT_LEFT},
        {KEY_SRIGHT, PRESS_SHIFT_RIGHT},
        {KEY_SR, PRESS_SHIFT_UP},
        {KEY_SF, PRESS_SHIFT_DOWN},
        {KEY_PPAGE, PRESS_PAGE_UP},
        {KEY_NPAGE, PRESS_PAGE_DOWN},
        {KEY_HOME, PRESS_HOME},
        {KEY_END, PRESS_END},
        {KEY_ENTER, PRESS_ENTER},
        {KEY_BACKSPACE, PRESS_BACKSPACE},
        {KEY_DC, PRESS_DELETE},
        {KEY_BTAB, PRESS_SHIFT_TAB},
        {KEY_F(1), PRESS_F1},
        {'\r', PRESS_ENTER},
        {'\n', PRESS_ENTER},
        {'\t', PRESS_TAB},
        {'\b', PRESS_BACKSPACE},
        {0x7F, PRESS_BACKSPACE},
    };
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i].key == key)
            return keys[i].code;
    if (key > KEY_KEYPAD)
        return (Rune)(key - KEY_KEYPAD);
    if (key == ESCAPE)
        return read_after_escape();
    const Rune character = key < KEY_MIN ? read_character(key) : RUNE_INVALID;
    return character == RUNE_INVALID ? PRESS_UNKNOWN : character;
}

/* Left to wait by itself, curses sleeps through a resize that comes just before it begins. */
static int await_key(int milliseconds)
{
    const sigset_t before = hold_signals();
    int key = read_within(0);
    if (key == ERR && milliseconds != 0) {
        const struct timespec limit = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
        fd_set keyboard;
        FD_ZERO(&keyboard);
        FD_SET(STDIN_FILENO, &keyboard);
        pselect(STDIN_FILENO + 1, &keyboard, NULL, NULL,
                milliseconds == WAIT_FOREVER ? NULL : &limit, &before);
        key = read_within(0);
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return key;
}

/* After a hang-up, curses reports the same ERR as for a timeout, and does so at once. */
static bool has_hung_up(void)
{
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    return errno == EIO || (poll(&input, 1, 0) > 0 && input.revents & (POLLHUP | POLLERR));
}

/* A press and its release that come together are told as a click, and several as one key. */
static bool read_mouse(Press *press)
{
    const mmask_t clicks =
        BUTTON1_PRESSED | BUTTON1_CLICKED | BUTTON1_DOUBLE_CLICKED | BUTTON1_TRIPLE_CLICKED;
    bool is_found = false;
    for (MEVENT event; getmouse(&event) == OK;) {
        const Rune code = event.bstate & clicks            ? PRESS_CLICK
                          : event.bstate & BUTTON4_PRESSED ? PRESS_WHEEL_UP
                          : event.bstate & BUTTON5_PRESSED ? PRESS_WHEEL_DOWN
                                                           : 0;
        if (!is_found && code) {
            *press = (Press){code, .at = {event.x, event.y}};
            is_found = true;
        }
    }
    return is_found;
}

Input keyboard_read(int milliseconds, Press *press)
{
    static bool is_pasting;
    errno = 0;
    const int key = await_key(milliseconds);
    if (key == ERR)
        return has_hung_up() ? INPUT_CLOSED : INPUT_NONE;
    if (key == KEY_RESIZE) {
        display_forget();
        return INPUT_OTHER;
    }
    if (key == PRESS_CONTROL('L') && !is_pasting) {
        clearok(curscr, TRUE);
        return INPUT_OTHER;
    }

    if (key == KEY_PASTE_BEGIN || key == KEY_PASTE_END) {
        is_pasting = key == KEY_PASTE_BEGIN;
        return INPUT_OTHER;
    }

    if (key < KEY_MIN && is_pasting)
        *press = (Press){key == '\t' ? '\t'
                         : key < ' ' ? '\n'
                                     : read_character(key),
                         .is_pasted = true};
    else if (key != KEY_MOUSE)
        *press = (Press){.code = translate_key(key)};
    else if (!read_mouse(press))
        return INPUT_OTHER;
    return INPUT_PRESS;
}
