/* Cuts a Markdown file into slides, and takes the comments out of each. */
#ifndef INPUT_MARKDOWN_CUTTING_H
#define INPUT_MARKDOWN_CUTTING_H

#include "input/source.h"

typedef struct {
    Span text;           /* without its comments, but with all its lines */
    size_t line;         /* its first */
    const char **pauses; /* in `text`; ends with NULL */
    const char *notes;   /* the other comments, each on its own lines */
} RawSlide;

typedef struct {
    RawSlide *items;
    size_t count;
} RawSlides;

/* It begins `skipped` bytes into the source. */
bool raw_slides_read(Source source, size_t skipped, Arena *arena, RawSlides *slides, Error *error);

#endif
