/* The chosen steps of a scene as figures, to be put on slides. */
#ifndef UI_PRINT_PAPER_SLIDES_H
#define UI_PRINT_PAPER_SLIDES_H

#include "ui/print/export.h"
#include "ui/print/paper/paper.h"

/* All are held at once, and TeX and rsvg-convert take about a minute for so many. */
enum { MOST_SLIDES = 1200 };

typedef struct {
    Leaf figure; /* all of one scene have the same size, so that nothing jumps */
    const char *narration;
    Step step;
} Slide;

typedef struct {
    const char *title;
    Slide *slides;
    size_t count;
} Talk;

Talk talk_of(const Document *document, const Selection *selection, Arena *arena);

/* A leaf for each slide. Unless they are bare, each has the title above and the narration below. */
Leaf *talk_leaves(const Talk *talk, bool is_bare, Arena *arena);

/* One slide is a page of its own size; several are Beamer frames with overlays. */
const char *talks_to_tex(const Talk *talks, size_t count, bool is_bare, Palette palette,
                         Arena *arena);

#endif
