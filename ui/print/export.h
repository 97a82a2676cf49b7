/* What is to be exported, and where to. Each writer gives up at the first write that fails. */
#ifndef UI_PRINT_EXPORT_H
#define UI_PRINT_EXPORT_H

#include "base/safe_file.h"
#include "ui/canvas/theme.h"
#include "ui/screens/page/page.h"
#include "ui/terminal/progress.h"

enum { MOST_SELECTED_STEPS = 10000 };

/* The steps of one run that are to be exported. */
typedef struct {
    const Scene *scene;
    Step *steps; /* rising; at least one */
    size_t count;
    size_t opening; /* the index of the step at which the scene opens, or of the nearest */
    Step last;      /* of the run; STEP_LAST if that lies too far off to count */
    Progress *progress;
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

typedef struct {
    Selection own;
    Selection rival; /* only in HTML, and only if the scene has a comparison */
} Chapter;

typedef struct {
    const char *name;
    Chapter *chapters; /* one for each scene */
    size_t count;
    Size size; /* of the terminal that would show the same */
    Theme theme;
    bool is_ascii;
} Document;

/* "Eight queens › all solutions". */
const char *document_scene_title(const Document *document, const Scene *scene, Arena *arena);

/* Text that stands beside the pictures, in the same characters as they. */
const char *document_prose(const Document *document, const char *text, Arena *arena);
const char *document_narration(const Document *document, const Page *page, Arena *arena);

/* The screen without its footer. */
Canvas *document_canvas(const Document *document, Arena *arena);

/* As plain text; or as SVG, if the document has one step. */
void write_screens(const Document *document, bool is_svg, FILE *stream);
/* As one web page that steps through it. */
void write_html(const Document *document, FILE *stream);

/* Without a path, standard output. Only one can be open. */
bool output_open(SafeFile *file, const char *path, Arena *arena, Error *error);

/* Fails if any write to it did. */
bool output_close(SafeFile *file, Error *error);

#endif
