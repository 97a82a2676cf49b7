/* What a picture holds, as data: a few parts with captions. Each lesson describes its steps so. */
#ifndef FIGURE_FIGURE_H
#define FIGURE_FIGURE_H

#include "base/random.h"
#include "engine/question.h"
#include "figure/graph.h"
#include "figure/matrix.h"
#include "figure/plot.h"
#include "figure/row.h"
#include "figure/tree.h"

typedef enum {
    PART_TREE,
    PART_GRAPH,
    PART_MATRIX,
    PART_BOARD,
    PART_ROW,
    PART_TIMELINE,
    PART_PLOT
} PartKind;

typedef struct {
    PartKind kind;
    const char *caption; /* optional: a few words above it */
    const char *remark;  /* optional: a sentence under it */
    bool starts_line;    /* it stands under the parts before it, and not beside them */
    union {
        Tree tree;
        GraphPicture graph;
        Matrix matrix;
        const BoardPicture *board;
        RowPicture row;
        Timeline timeline;
        const Plot *plot;
    };
} Part;

/* Start with just `arena`. What its parts point to must last as long as that, or as the moment. */
typedef struct {
    Arena *arena;
    Part *parts;
    size_t count;
} Figure;

void figure_add(Figure *figure, Part part);

/* Copies that last as long as the figure. */
void *figure_keep(const Figure *figure, const void *value, size_t size);
const char *figure_text(const Figure *figure, Label text);
#define KEEP(figure, variable) figure_keep(figure, &(variable), sizeof(variable))

/* One sign of a figure, and what it means. A legend ends with an entry that has no meaning. */
typedef struct {
    const char *meaning; /* marked with N_() */
    const char *text;    /* likewise, if it is a word */
    Ink ink;
    NodeForm form;
    Sign sign;    /* in place of the form and the text */
    bool is_line; /* likewise */
    Stroke stroke;
} Symbol;

typedef struct {
    Text text;   /* whole sentences */
    Text answer; /* short, and as `solve` writes it where that has the same result */
    Text reason;
    int lines; /* to write the answer on; 0 if it goes into the figure */
} SheetQuestion;

/*
 * An exercise about a whole run. Its first question is the one whose answer should differ most
 * between variants.
 * The sheet and its key are one description. On the sheet, whatever
 * has the ink of an answer is left open, nothing is crossed out, and the roles that tell how the
 * run went (focus, source, good, bad, pruned) look plain, as do the lines that have them.
 */
typedef struct {
    Text problem;
    Figure figure;
    SheetQuestion *questions;
    size_t count;
    Step work;     /* optional: how much there is to do, if that is not the steps of the run */
    Random random; /* for a choice among questions; it differs from variant to variant */
    Poll poll;
    Question *typed; /* for a test on the screen */
    size_t typed_count;
} Sheet;

/* An empty question, to be written and then asked. */
SheetQuestion sheet_question(const Sheet *sheet);
void sheet_ask(Sheet *sheet, SheetQuestion question);

/*
 * A test puts questions about a whole run beside the terminal's picture of step 0, and takes one
 * short line for an answer. The first adds an empty one. The second asks on paper too, and starts
 * from the same words. Either may be changed until the next is added.
 */
Question *sheet_ask_on_screen(Sheet *sheet, const char *kind);
Question *sheet_ask_both_ways(Sheet *sheet, SheetQuestion question, const char *kind);

/* What a lesson gives for paper and for the web. */
typedef struct Illustrator {
    /* Optional: works out once what depends on the input alone, such as where the vertices go. */
    const void *(*arrange)(const void *input, Arena *arena);
    void (*depict)(const Moment *moment, const void *layout, Figure *figure);
    const Symbol *legend;
    /* From the last step, with its tables. Fails, with advice, if nobody could do it by hand. */
    bool (*pose)(const Moment *end, const void *layout, Sheet *sheet, Error *error);
    /* Optional: another that serves for this input, or NULL. */
    const struct Illustrator *(*choose)(const void *input);
} Illustrator;

const Illustrator *illustrator_for(const Illustrator *own, const void *input);

const void *illustrator_arrange(const Illustrator *illustrator, const void *input, Arena *arena);

#endif
