/* The text of a slide: a flat list of blocks, which any medium can set. */
#ifndef INPUT_MARKDOWN_PROSE_H
#define INPUT_MARKDOWN_PROSE_H

#include "base/text.h"

enum {
    STYLE_EMPHASIS = 1,
    STYLE_STRONG = 2,
    STYLE_CODE = 4,
    STYLE_LINE_END = 8, /* a space, where the writer began a new line */
};

typedef struct {
    const char *text; /* a \n in it breaks the line */
    unsigned style;
    int pauses; /* of its slide, before it */
} Phrase;

typedef struct {
    Phrase *items;
    size_t count;
} Phrases;

typedef enum { PROSE_PARAGRAPH, PROSE_HEADING, PROSE_CODE, PROSE_TABLE } ProseKind;
typedef enum { COLUMN_LEFT, COLUMN_CENTRED, COLUMN_RIGHT } ColumnAlignment;

enum { DEEPEST_LIST = 3 }; /* as in Beamer; deeper items stand with these */

typedef struct {
    ProseKind kind;
    int level;          /* of a heading, from 1 */
    int depth;          /* in lists */
    const char *marker; /* if it begins an item: "•", "3." */
    bool is_quoted;
    int pauses;
    Phrases *cells; /* a table's by rows, from its head; any other block has one */
    size_t count, columns;
    ColumnAlignment *alignments;
    const char *language; /* of code, as its fence names it */
    const char *origin;   /* in the text that was read, at the block's first line; or NULL */
} ProseBlock;

typedef struct {
    ProseBlock *blocks;
    size_t count;
} Prose;

/* `pauses` point into the text, in order, and end with NULL. */
Prose prose_read(Span markdown, const char *const *pauses, Arena *arena);

/* A plain text, with its own lines, under a heading. */
Prose prose_of_text(const char *heading, const char *text, Arena *arena);

/* On one line. */
const char *phrases_plain(Phrases phrases, Arena *arena);

/* With the writer's lines, and the markers of lists. */
const char *prose_plain(Prose prose, Arena *arena);

/* Takes a heading off the front, and returns its text; "" if there is none. */
const char *prose_take_heading(Prose *prose, Arena *arena);

/* A # heading, and no more than a few plain paragraphs: all of it belongs in the middle. */
bool prose_is_title(Prose prose);

int prose_pauses(Prose prose);

/* What stands between that pause and the next. */
const char *prose_after_pause(Prose prose, int pauses, Arena *arena);

#endif
