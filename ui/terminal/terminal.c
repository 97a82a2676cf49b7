#include "ui/terminal/terminal.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <unistd.h>

#include "ui/terminal/farewell.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>

enum { KEY_PASTE_BEGIN = KEY_MAX + 1000, KEY_PASTE_END };
enum { ESCAPE = 27, ESCAPE_DELAY_MS = 50, MOST_PAIRS = 256 };

/* There is one terminal, and a signal handler must be able to reach it. */
static struct {
    SCREEN *screen;
    Theme theme;
    Style pairs[MOST_PAIRS]; /* the colours of each pair; 0 is the terminal's own */
    int pair_count;
    bool is_pasting;
    bool marks_pastes;
    struct sigaction suspension; /* that of curses */
} terminal;

/* A terminal that marks a paste lets its line ends be told from Enter. */
static const char mark_pastes[] = "\033[?2004h";
static const char stop_marking_pastes[] = "\033[?2004l";

static const char *capability(const char *name)
{
    const char *string = tigetstr(name);
    return string && (intptr_t)string != -1 ? string : NULL;
}

static void guard_against_signals(const struct termios *settings)
{
    if (capability("kmous")) {
        farewell_add("\033[?1006l\033[?1000l");
        farewell_add(stop_marking_pastes);
    }
    farewell_add(capability("sgr0"));
    farewell_add(capability("cnorm"));
    farewell_add(capability("rmkx"));
    farewell_add(capability("rmcup") ? capability("rmcup") : capability("clear"));
    farewell_arm(settings);
}

static Theme choose_theme(Theme wanted)
{
    if (wanted == THEME_MONO || !has_colors() || start_color() == ERR ||
        use_default_colors() == ERR || COLORS < 8)
        return THEME_MONO;
    /* A terminal with more than 256 colours reads their numbers as red, green and blue. */
    return COLORS == 256 ? wanted : THEME_BASIC;
}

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

/* Curses gives the screen back and takes it again, but knows nothing of marked pastes. */
static void suspend(int number)
{
    const int saved = errno;
    send_now(stop_marking_pastes);
    terminal.suspension.sa_handler(number);
    send_now(mark_pastes);
    errno = saved;
}

static void start_marking_pastes(void)
{
    terminal.marks_pastes = true;
    define_key("\033[200~", KEY_PASTE_BEGIN);
    define_key("\033[201~", KEY_PASTE_END);
    send_now(mark_pastes);
    sigaction(SIGTSTP, NULL, &terminal.suspension);
    struct sigaction wrapped = terminal.suspension;
    wrapped.sa_handler = suspend;
    if (terminal.suspension.sa_handler != SIG_DFL && terminal.suspension.sa_handler != SIG_IGN)
        sigaction(SIGTSTP, &wrapped, NULL);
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

/* Until it has once been left and resumed, ncurses makes a write of every move of the cursor. */
static void send_screens_whole(void)
{
    endwin();
    refresh();
}

bool terminal_open(Theme theme, Error *error)
{
    struct termios settings;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) || tcgetattr(STDIN_FILENO, &settings) != 0)
        return fail(error,
                    "stepping needs a terminal; \"algostep trace\" prints the steps as text");

    /* Exported by some shells, these would freeze the size. */
    unsetenv("LINES");
    unsetenv("COLUMNS");
    const char *name = getenv("TERM");
    if (!name || !name[0])
        return fail(error,
                    "TERM is not set; set it to a type such as xterm, or use \"algostep trace\"");
    terminal.screen = newterm(name, stdout, stdin);
    if (!terminal.screen || !capability("cup")) {
        const char *fault = terminal.screen ? "cannot place the cursor" : "is not known here";
        terminal_close();
        return fail(error,
                    "the terminal type %s %s; set TERM to one such as xterm, or use \"algostep "
                    "trace\"",
                    span_quote(span_of(name)).text, fault);
    }
    guard_against_signals(&settings);
    atexit(terminal_close);

    terminal.theme = choose_theme(theme);
    terminal.pairs[0] = (Style){.foreground = COLOUR_DEFAULT, .background = COLOUR_DEFAULT};
    terminal.pair_count = 1;
    cbreak();
    noecho();
    nonl();
    keypad(stdscr, TRUE);
    learn_common_keys();
    if (!getenv("ESCDELAY"))
        set_escdelay(ESCAPE_DELAY_MS);
    mousemask(BUTTON1_PRESSED, NULL);
    mouseinterval(0);
    turn_off_flow_control();
    send_screens_whole();
    if (capability("kmous")) /* a terminal that has a mouse is modern enough */
        start_marking_pastes();
    return true;
}

void terminal_close(void)
{
    if (!terminal.screen)
        return;
    endwin();
    if (terminal.marks_pastes) {
        send_now(stop_marking_pastes);
        signal(SIGTSTP, SIG_DFL);
    }
    delscreen(terminal.screen);
    terminal.screen = NULL;
    farewell_forget();
}

bool terminal_needs_ascii(void)
{
    return strncmp(termname(), "linux", 5) == 0 || strncmp(termname(), "vt", 2) == 0;
}

Size terminal_size(void)
{
    return (Size){getmaxx(stdscr), getmaxy(stdscr)};
}

/* Pairs are made as they are needed; a terminal that runs out keeps its own colours. */
static short colour_pair(Style style)
{
    for (int pair = 0; pair < terminal.pair_count; pair++)
        if (terminal.pairs[pair].foreground == style.foreground &&
            terminal.pairs[pair].background == style.background)
            return (short)pair;
    if (terminal.pair_count >= min_int(COLOR_PAIRS, MOST_PAIRS))
        return 0;
    terminal.pairs[terminal.pair_count] = style;
    init_pair((short)terminal.pair_count, style.foreground, style.background);
    return (short)terminal.pair_count++;
}

static cchar_t convert(const Cell *cell, bool is_ascii)
{
    const Style style = theme_style(terminal.theme, cell);
    const attr_t attributes = (style.is_bold ? A_BOLD : 0) | (style.is_dim ? A_DIM : 0) |
                              (style.is_reversed ? A_REVERSE : 0);
    wchar_t characters[CELL_MARKS + 2] = {(wchar_t)theme_rune(terminal.theme, cell, is_ascii)};
    for (size_t i = 0; i < CELL_MARKS; i++)
        characters[i + 1] = (wchar_t)cell->marks[i];
    cchar_t converted;
    setcchar(&converted, characters, attributes, colour_pair(style), NULL);
    return converted;
}

/* Curses ignores Ctrl-Z while it paints; held back, it arrives afterwards. Gives the old mask. */
static sigset_t hold_signals(void)
{
    sigset_t held;
    sigset_t before;
    sigemptyset(&held);
    sigaddset(&held, SIGTSTP);
    sigaddset(&held, SIGWINCH);
    pthread_sigmask(SIG_BLOCK, &held, &before);
    return before;
}

/* Most cells are blank, and converting them would be most of the cost of a step. */
static void show_row(const Canvas *canvas, int y, cchar_t *run)
{
    const Cell *row = canvas_cell(canvas, 0, y);
    for (int x = 0; x < canvas->width; x++) {
        const int start = x;
        int count = 0;
        for (; x < canvas->width && !cell_is_empty(&row[x]); x++) {
            if (row[x].rune == 0)
                continue;
            const bool repeats = count > 0 && cells_look_alike(&row[x - 1], &row[x]);
            run[count] = repeats ? run[count - 1] : convert(&row[x], canvas->is_ascii);
            count++;
        }
        if (count > 0)
            mvadd_wchnstr(y, start, run, count);
    }
}

void terminal_show(const Canvas *canvas)
{
    cchar_t *run = NEW(canvas->scratch, cchar_t, (size_t)canvas->width);
    erase();
    for (int y = 0; y < canvas->height; y++)
        show_row(canvas, y, run);
    move(canvas->cursor.y, canvas->cursor.x);
    const sigset_t before = hold_signals();
    curs_set(canvas->shows_cursor);
    refresh();
    pthread_sigmask(SIG_SETMASK, &before, NULL);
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
    };
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i].key == key)
            return keys[i].code;
    return PRESS_UNKNOWN;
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

static Rune translate_character(Rune character)
{
    switch (character) {
    case '\r':
    case '\n':
        return PRESS_ENTER;
    case '\t':
        return PRESS_TAB;
    case '\b':
    case 0x7F:
        return PRESS_BACKSPACE;
    case ESCAPE:
        return read_after_escape();
    case RUNE_INVALID:
        return PRESS_UNKNOWN;
    default:
        return character;
    }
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

Input terminal_read(int milliseconds, Press *press)
{
    errno = 0;
    const int key = await_key(milliseconds);
    if (key == ERR)
        return has_hung_up() ? INPUT_CLOSED : INPUT_NONE;
    if (key == KEY_RESIZE)
        return INPUT_OTHER;

    if (key == KEY_PASTE_BEGIN || key == KEY_PASTE_END) {
        terminal.is_pasting = key == KEY_PASTE_BEGIN;
        return INPUT_OTHER;
    }

    MEVENT click;
    if (key < KEY_MIN && terminal.is_pasting)
        *press = (Press){key == '\t' ? '\t'
                         : key < ' ' ? '\n'
                                     : read_character(key),
                         .is_pasted = true};
    else if (key < KEY_MIN)
        *press = (Press){.code = translate_character(read_character(key))};
    else if (key != KEY_MOUSE)
        *press = (Press){.code = translate_key(key)};
    else if (getmouse(&click) == OK && click.bstate & BUTTON1_PRESSED)
        *press = (Press){PRESS_CLICK, .at = {click.x, click.y}};
    else
        return INPUT_OTHER;
    return INPUT_PRESS;
}
