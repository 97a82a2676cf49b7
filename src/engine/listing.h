/* An algorithm as text: its pseudocode, and the C that really runs. */
#ifndef ENGINE_LISTING_H
#define ENGINE_LISTING_H

#include "engine/trace.h"
#include "input/source.h"

/* What a projector has room for. The whole pseudocode stands there in two columns. */
enum {
    OUTLINE_MAX_WIDTH = 42,
    PSEUDOCODE_MAX_WIDTH = 37,
    PSEUDOCODE_MAX_LINES = 16,
    SOURCE_MAX_WIDTH = 75,
};

/* Pseudocode ends with a line that has no text. */
typedef struct {
    const char *text; /* marked with N_() */
    Kinds kinds;      /* the steps at which this is the current line */
} CodeLine;

enum { LISTING_MAX_FILES = 3 };

typedef struct {
    const CodeLine *pseudocode; /* of the whole algorithm */
    /* From the top of the source tree. Each is in `shown_sources` of its folder's fragment. */
    const char *files[LISTING_MAX_FILES];
    /* Optional: of several lines for one kind of step, which is current, from 0. */
    int (*which_line)(const Moment *moment);
} Listing;

/* Both give the index of the current line, or -1. */
int code_current_line(const CodeLine *code, const Moment *moment);
int listing_current_line(const Listing *listing, const Moment *moment);

int code_length(const CodeLine *code);

/* The algorithms' files as they were built; src/embed writes these two. */
extern const Source shown_sources[];
extern const size_t shown_sources_count;

/* `path` is a file of a Listing, or of a SourceLine. NULL if it is no shown source. */
const Source *shown_source(const char *path);

#endif
