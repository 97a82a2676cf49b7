/* The real program as a foreground job on a pseudo-terminal that belongs to one test. */
#ifndef TESTS_PROGRAM_PTY_H
#define TESTS_PROGRAM_PTY_H

#include <sys/types.h>
#include <termios.h>

#include "tests/program/emulator.h"
#include "tests/support/test.h"

/* What the keys send. */
#define RIGHT "\033[C"
#define END "\033[F"
#define PAGE_DOWN "\033[6~"
#define ESC "\033"
#define ENTER "\r"
#define ERASE_LINE "\025"
#define PASTE(text) "\033[200~" text "\033[201~"

typedef struct {
    Emulator screen;
    pid_t job, leader;
    int master, slave;
    int reports; /* from the leader: the job's id, and then each status that it waits for */
    struct termios at_first;
} Pty;

/* A shell command, which should `exec algostep`. TERM is xterm-256color unless it sets another. */
Pty *pty_open_sized(const char *command, int columns, int rows);
Pty *pty_open(const char *command); /* at 80x24 */
void pty_close(Pty *pty);

void pty_type(Pty *pty, const char *bytes);
void pty_resize(Pty *pty, int columns, int rows);
void pty_hang_up(Pty *pty);
void pty_resume(Pty *pty); /* as `fg` does */

/* Reads until the screen shows `part`, and returns all that it shows. */
const char *pty_await(Pty *pty, const char *part);
void pty_await_switches(Pty *pty, unsigned switches);

/* Reads all that the job writes until it ends or stops. Gives "exit N", "signal N" or "stopped". */
const char *pty_await_fate(Pty *pty);

/* Whether the line's settings and the screen's switches are as they were before the job. */
bool pty_is_restored(const Pty *pty);

#endif
