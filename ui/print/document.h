/* What is to be exported. Each writer gives up at the first write that fails. */
#ifndef UI_PRINT_DOCUMENT_H
#define UI_PRINT_DOCUMENT_H

#include <stdio.h>

#include "ui/canvas/theme.h"
#include "ui/print/selection.h"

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

#endif
