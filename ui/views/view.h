/* A lesson's picture: (moment, area) → cells. It keeps nothing from one step to the next. */
#ifndef UI_VIEWS_VIEW_H
#define UI_VIEWS_VIEW_H

#include "engine/lesson.h"
#include "ui/canvas/canvas.h"

/* A legend ends with an entry that has no sample. */
typedef struct {
    const char *sample; /* up to LEGEND_SAMPLE_WIDTH columns; a word is marked with N_() */
    Ink ink;
    const char *meaning; /* up to LEGEND_MEANING_WIDTH */
} LegendEntry;

enum { LEGEND_SAMPLE_WIDTH = 6, LEGEND_MEANING_WIDTH = 31 };

/* The columns of the widest text, which differ from language to language. */
#define WIDEST(...) widest_of((const char *const[]){__VA_ARGS__, NULL})

static inline int widest_of(const char *const *texts)
{
    int width = 0;
    for (; *texts; texts++)
        width = max_int(width, text_columns(*texts));
    return width;
}

typedef struct View {
    /* Optional: works out once what depends on the input alone, such as where the vertices go. */
    const void *(*arrange)(const void *input, Arena *arena);
    void (*draw)(Area area, const Moment *moment, const void *layout);
    const LegendEntry *legend;
    /* Optional: another that serves for this input, or NULL. */
    const struct View *(*choose)(const void *input);
    Kinds keeps; /* the kinds of moment that it draws even so */
} View;

/* A view made ready for one input. */
typedef struct {
    const View *view;
    const void *layout;
    const DrawnAs *drawn_as;
    const View *own; /* the lesson's, if `view` is another */
    const void *own_layout;
} Picture;

const View *view_of(const Lesson *lesson);
const LegendEntry *picture_legend(const Lesson *lesson, const void *input);
Picture picture_new(const Lesson *lesson, const void *input, Arena *arena);
void picture_draw(Area area, Picture picture, const Moment *moment);

#endif
