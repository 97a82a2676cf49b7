/* The loop that joins the screens to the terminal and the clock. */
#ifndef UI_TERMINAL_INTERACT_H
#define UI_TERMINAL_INTERACT_H

#include "scene/lecture.h"
#include "ui/canvas/theme.h"

typedef struct {
    Theme theme;
    bool is_ascii;
} Appearance;

/* Shows the lecture, or the menu if it is NULL, until the user quits. */
bool interact(const Lecture *lecture, Appearance look, Error *error);

#endif
