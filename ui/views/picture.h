/* Finds a lesson's view, and draws with it. */
#ifndef UI_VIEWS_PICTURE_H
#define UI_VIEWS_PICTURE_H

#include "ui/views/view.h"

/* A view made ready for one input. */
typedef struct {
    const View *view;
    const void *layout;
    const DrawnAs *drawn_as;
} Picture;

const View *view_of(const Lesson *lesson);
Picture picture_new(const Lesson *lesson, const void *input, Arena *arena);
void picture_draw(Area area, Picture picture, const Moment *moment);

#endif
