/* What is to be exported, and the formats. Each writer gives up at the first write that fails. */
#ifndef UI_PRINT_DOCUMENT_H
#define UI_PRINT_DOCUMENT_H

#include "ui/canvas/theme.h"
#include <stdio.h>

#include "ui/print/footage.h"

typedef struct {
    Footage own;
    Footage rival; /* only in HTML, and only if the scene has a comparison */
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

void write_text(const Document *document, FILE *stream);
/* Of a document that has one step. */
void write_svg(const Document *document, FILE *stream);
void write_html(const Document *document, FILE *stream);

#endif
