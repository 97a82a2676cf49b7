/* A lecture in Markdown, read into slides, and into the same settings as a scenario file. */
#ifndef INPUT_MARKDOWN_DECK_H
#define INPUT_MARKDOWN_DECK_H

#include "input/markdown/prose.h"
#include "input/scenario.h"

enum { DECK_MAX_MEGABYTES = 4, SLIDE_MAX_BYTES = 20000 };

#define NO_SCENE SIZE_MAX

typedef struct {
    size_t scene;      /* its index, or NO_SCENE for a slide of text */
    const char *title; /* its heading, or "" */
    Prose prose;       /* of a slide of text, with the heading */
    const char *notes; /* for the speaker */
    size_t last_line;
    const char *language; /* for lecture_read() to find; NULL is the user's */
} Slide;

typedef struct {
    Slide *slides;
    size_t count;
} Deck;

/* By the ending of its name, which may be NULL. */
bool is_markdown(const char *name);

/* Each of the scenario's shared keys holds for the scenes below its line. It may have no scene. */
bool deck_read(Source source, Arena *arena, Deck *deck, Scenario *scenario, Error *error);

#endif
