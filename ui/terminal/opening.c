/* Takes the terminal, and gives it back however the program ends. */

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "ui/terminal/terminal.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>

#include "base/language.h"

/* There is one terminal, and a signal handler must be able to reach it. */
static struct {
    SCREEN *screen;
    struct termios settings; /* as they were found */
    char restoring_bytes[256];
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

/* Past every buffer, so it is safe in a signal handler. */
static bool send_now(const char *bytes)
{
    return write(STDOUT_FILENO, bytes, strlen(bytes)) >= 0;
}

/* endwin() is not safe in a handler, so its work is done with what was prepared. */
static void restore_and_die(int number)
{
    /* A suspended job has given the terminal back, and would be stopped for touching it. */
    const pid_t foreground = tcgetpgrp(STDIN_FILENO);
    if ((foreground < 0 || foreground == getpgrp()) && send_now(terminal.restoring_bytes))
        tcsetattr(STDIN_FILENO, TCSANOW, &terminal.settings);
    die_by_signal(number);
}

/* A terminfo string, or NULL. */
static void add_restoring_bytes(const char *bytes)
{
    size_t length = strlen(terminal.restoring_bytes);
    for (; bytes && *bytes && length + 1 < sizeof terminal.restoring_bytes; bytes++) {
        const bool is_padding = strncmp(bytes, "$<", 2) == 0 && strchr(bytes, '>');
        if (is_padding)
            bytes = strchr(bytes, '>');
        else
            terminal.restoring_bytes[length++] = *bytes;
    }
}

/* Curses gives the terminal back only for INT and TERM. */
static void guard_against_signals(void)
{
    if (terminal.marks_pastes) {
        add_restoring_bytes("\033[?1006l\033[?1000l"); /* the mouse */
        add_restoring_bytes(stop_marking_pastes);
    }
    add_restoring_bytes(capability("sgr0"));
    add_restoring_bytes(capability("cnorm"));
    add_restoring_bytes(capability("rmkx"));
    add_restoring_bytes(capability("rmcup") ? capability("rmcup") : capability("clear"));
    catch_interruptions(restore_and_die);
    catch_crashes(restore_and_die);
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
    send_now(mark_pastes);
    sigaction(SIGTSTP, NULL, &terminal.suspension);
    struct sigaction wrapped = terminal.suspension;
    wrapped.sa_handler = suspend;
    if (terminal.suspension.sa_handler != SIG_DFL && terminal.suspension.sa_handler != SIG_IGN)
        sigaction(SIGTSTP, &wrapped, NULL);
}

/* Until it has once been left and resumed, ncurses makes a write of every move of the cursor. */
static void send_screens_whole(void)
{
    endwin();
    refresh();
}

bool terminal_open(Theme theme, Error *error)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) ||
        tcgetattr(STDIN_FILENO, &terminal.settings) != 0)
        return fail(error,
                    _("stepping needs a terminal; \"algostep trace\" prints the steps as text"));

    /* Exported by some shells, these would freeze the size. */
    unsetenv("LINES");
    unsetenv("COLUMNS");
    const char *name = getenv("TERM");
    if (!name || !name[0])
        return fail(
            error, _("TERM is not set; set it to a type such as xterm, or use \"algostep trace\""));
    terminal.screen = newterm(name, stdout, stdin);
    /* Over SSH, the far machine seldom knows xterm-kitty and its like. */
    if (!terminal.screen && strncmp(name, "xterm-", strlen("xterm-")) == 0)
        terminal.screen = newterm("xterm-256color", stdout, stdin);
    if (!terminal.screen || !capability("cup")) {
        const bool is_known = terminal.screen != NULL;
        terminal_close();
        return fail(error,
                    is_known ? _("the terminal type %s cannot place the cursor; set TERM to one "
                                 "such as xterm, or use \"algostep trace\"")
                             : _("the terminal type %s is not known here; set TERM to one such as "
                                 "xterm, or use \"algostep trace\""),
                    span_quote(span_of(name)).text);
    }
    terminal.marks_pastes = capability("kmous"); /* one that has a mouse is modern enough */
    guard_against_signals();
    atexit(terminal_close);

    display_set_theme(theme);
    keyboard_set_up(terminal.marks_pastes);
    send_screens_whole();
    if (terminal.marks_pastes)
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
    display_forget();
    delscreen(terminal.screen);
    terminal.screen = NULL;
    terminal.restoring_bytes[0] = '\0';
}
