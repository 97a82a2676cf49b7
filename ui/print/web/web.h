/* A lecture as one web page: viewer.html, viewer.js, and the data that is described there. */
#ifndef UI_PRINT_WEB_WEB_H
#define UI_PRINT_WEB_WEB_H

#include "base/json.h"
#include "ui/print/document.h"
#include "ui/print/paper/paper.h"

/* Fails, with advice, if the page would be too large for a browser. */
bool write_html(const Document *document, FILE *stream, Error *error);

const char *prose_to_html(const Document *document, Prose prose, Arena *arena);

/* As SVG in the page's colours, and in the document's characters. */
void add_page_element(Text *svg, const Document *document, Element element);

/* Strings that recur, by their numbers. */
typedef struct {
    Names strings;
    Arena *arena;
} Pool;

json_int_t pool_add(Pool *pool, const char *string);
/* Releases the value. */
json_int_t pool_add_json(Pool *pool, json_t *value, Arena *scratch);

/* Turns the steps of one run into data, in order. */
typedef struct {
    const Document *document;
    const Scene *scene; /* whose stops and mode count, though the run may be its rival's */
    const Selection *selection;
    const void *layout;
    Pool *pool;
    json_t *whys; /* by subject: the explanation that the page has for it so far */
    Step previous;
} StepWriter;

json_t *step_json(StepWriter *writer, const Page *page, Arena *scratch);

#endif
