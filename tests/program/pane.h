/* A real terminal: the only pane of a tmux server that belongs to one test. */
#ifndef TESTS_PROGRAM_PANE_H
#define TESTS_PROGRAM_PANE_H

#include "tests/program/shell.h"

/* Runs a shell command at 80x24. When it ends, the pane shows "exit status N" and stays. */
void pane_open(const char *command);
void pane_close(void);

/* Keys by tmux's names: "Right Right C-c". */
void pane_press(const char *keys);
void pane_resize(int columns, int rows);

/* Looks at the pane until it shows `part`, and returns all that it shows. */
const char *pane_await(const char *part);

/* Whether any cell has a colour of its own, as opposed to bold or reverse. */
bool pane_has_colour(void);

#endif
