/* A document as slides: the chosen steps of each scene as figures, and the text between them. */
#ifndef UI_PRINT_PAPER_SLIDES_H
#define UI_PRINT_PAPER_SLIDES_H

#include "ui/print/document.h"
#include "ui/print/paper/paper.h"

/* All are held at once, and TeX and rsvg-convert take about a minute for so many. */
enum { MOST_SLIDES = 1200 };

/* Of every page of a Markdown lecture, in pixels. */
enum { SLIDE_WIDTH = 960, SLIDE_HEIGHT = 540 };

typedef struct {
    Leaf figure; /* all of one scene have the same size, so that nothing jumps */
    const char *narration;
    Step step;
} Overlay;

typedef struct {
    const char *title;
    Overlay *slides;
    size_t count;
} Talk;

Talk talk_of(const Document *document, const Selection *selection, Arena *arena);

/* A leaf for each slide. Unless they are bare, each has the title above and the narration below. */
Leaf *talk_leaves(const Talk *talk, bool is_bare, Arena *arena);

/* One slide is a page of its own size; several are Beamer frames with overlays. */
const char *document_to_tex(const Document *document, bool is_bare, Palette palette, Arena *arena);

typedef struct {
    Leaf *items;
    size_t count;
} Leaves;

Leaves document_leaves(const Document *document, bool is_bare, Arena *arena);

/* For those two */

void add_text_leaves(const Document *document, Prose prose, Leaves *leaves, Arena *arena);
void add_text_frame(Tex *tex, Prose prose, const char *notes);
/* Beamer shows it only when it is asked to. */
void add_speakers_note(Tex *tex, const char *notes);

#endif
