/* The loop that joins the screens to the terminal and the clock. */
#ifndef UI_TERMINAL_INTERACT_H
#define UI_TERMINAL_INTERACT_H

#include "base/poll.h"
#include "base/text.h"
#include "scene/lecture.h"
#include "ui/canvas/theme.h"

typedef struct {
    Theme theme;
    bool is_ascii;
    const char *warning; /* optional: for the first screen */
} Appearance;

/* Shows the lecture, or the menu if it is NULL, until the user quits. */
bool interact(const Lecture *lecture, Appearance look, Error *error);
bool interact_revising(Appearance look, Error *error);
/* It writes the speaker's notes to the terminal at `path`, or adds them to that file. */
bool interact_with_notes(const Lecture *lecture, Appearance look, const char *path, Error *error);

/* Time, in milliseconds, and how slow work says how far it has come. */

/* Work that takes longer shows its progress, this often. */
enum { PATIENCE_MS = 100 };

/* On a clock that only goes forward. */
int64_t now_ms(void);

/* This thread's own work, without the time in which the machine did something else. */
int64_t busy_ms(void);

/* "Working: step 1,024 (2.5 s)", for work that began at `began` and has reached that step. */
Label working_label(int64_t began, int64_t reached);

/* One line on standard error, for a slow command. Zeroed, it shows nothing. */
typedef struct {
    bool is_shown;
    int64_t began, next_report;
    size_t done, total; /* pictures of an export */
    int width;          /* of what is on the line */
} Progress;

/* Shown only on a terminal. */
Progress progress_begin(void);

Poll progress_poll(Progress *progress);
/* Shows the line, if one is due. */
void progress_say(Progress *progress, Label line);
void progress_count_picture(Progress *progress);

/* Before anything else is written to the terminal. */
void progress_erase(Progress *progress);

/* Before a stream of output, which on a terminal or in a pager is its own progress. */
void progress_give_way(Progress *progress);

#endif
