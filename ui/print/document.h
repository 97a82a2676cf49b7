/* What is to be exported. Each writer gives up at the first write that fails. */
#ifndef UI_PRINT_DOCUMENT_H
#define UI_PRINT_DOCUMENT_H

#include <stdio.h>

#include "ui/canvas/theme.h"
#include "ui/screens/page/page.h"
#include "ui/terminal/interact.h"

enum { MOST_SELECTED_STEPS = 10000 };

/* The steps of one run that are to be exported. */
typedef struct {
    const Scene *scene;
    Step *steps; /* rising; at least one */
    size_t count;
    size_t opening; /* the index of the step at which the scene opens, or of the nearest */
    Step last;      /* of the run; STEP_LAST if that lies too far off to count */
    Progress *progress;
    const char *language;
    bool hides_note;      /* it has had a slide of its own */
    bool wants_opening;   /* even if it is no stop */
    bool wants_questions; /* not the stops, but each step that settles one, and the step before */
    const Survey *survey; /* of a chart, which counts as a run of one step */
} Selection;

/*
 * Takes every step of `range`, or without one the scene's stops. A range past the end of the run
 * gives the last step. Fails as soon as there are too many.
 */
bool selection_choose(Selection *selection, const StepRange *range, Arena *arena, Error *error);

/* Returning false ends the visits. */
typedef bool PageVisitor(void *context, Page *page);

/* False if `visit` ended it. */
bool selection_visit(const Selection *selection, PageVisitor *visit, void *context);

/* A scene; or a slide of text, whose own.scene is NULL. */
typedef struct {
    Slide slide;
    Label place; /* in a Markdown lecture: "slide 3/17" */
    Selection own;
    Selection rival; /* only in HTML, and only if the scene has a comparison */
} Chapter;

typedef struct {
    const char *name;
    Chapter *chapters;
    size_t count;
    Size size; /* of the terminal that would show the same */
    Theme theme;
    bool is_ascii;
    bool is_deck; /* from Markdown, and whole */
} Document;

/* "Eight queens › all solutions". */
const char *document_scene_title(const Document *document, const Scene *scene, Arena *arena);

/* Text that stands beside the pictures, in the same characters as they. */
const char *document_prose(const Document *document, const char *text, Arena *arena);
const char *document_narration(const Document *document, const Page *page, Arena *arena);

/* As plain text; or as SVG, if the document has one step. */
void write_screens(const Document *document, bool is_svg, FILE *stream);

#endif
