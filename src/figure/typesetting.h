/* Sets the text of a slide in lines, for a terminal and for paper alike. */
#ifndef FIGURE_TYPESETTING_H
#define FIGURE_TYPESETTING_H

#include "input/markdown/prose.h"

/* Widths are in columns and heights in lines; on paper they need not be whole. */
typedef struct {
    double (*measure)(const void *context, const char *text, unsigned style);
    const void *context;
    double width;
    double block_gap, item_gap;
    bool is_centred;
} TypeArea;

typedef enum {
    SET_TEXT,
    SET_HEADING,
    SET_CODE,
    SET_MARKER,    /* of an item */
    SET_RULE,      /* under a table's head, as wide as `width` */
    SET_QUOTE_BAR, /* each of these two is one line high */
    SET_CODE_BAR,
} SetKind;

typedef struct {
    SetKind kind;
    double x, y, width;
    Phrases words;
    int pauses; /* before its first word */
} SetLine;

typedef struct {
    SetLine *lines;
    size_t count;
    double width, height;
    bool is_too_wide; /* a line of code, or a word in a table, had to be broken */
} Typeset;

Typeset typeset(Prose prose, TypeArea area, Arena *arena);

void typeset_drop_pauses(Typeset *set);

/* What is seen between two clicks: the lines from `top` on, up to a pause. */
typedef struct {
    int pauses;
    double top;
} Showing;

typedef struct {
    Showing *items; /* at least one */
    size_t count;
} Showings;

/* One for each pause, and one more wherever the text goes on past `height`. */
Showings typeset_showings(const Typeset *set, double height, Arena *arena);

bool showing_holds(Showing showing, double height, const SetLine *line);

#endif
