/* A tree that is being read, node by node in the order of writing. It keeps to the limits. */
#ifndef INPUT_TREE_DRAFT_H
#define INPUT_TREE_DRAFT_H

#include "input/decimal.h"
#include "input/tree/game_tree.h"

typedef struct {
    int64_t units;
    uint32_t children;
    int places;
} DraftNode;

typedef struct {
    Arena *arena, *scratch;
    Poll poll;
    DraftNode *nodes; /* each before its children */
    const char **names;
    Fraction *weights;
    size_t count, most, leaves;
    size_t open[GAME_TREE_MAX_DEPTH + 1]; /* the way down to the node that gets the next child */
    int depth;
    int places;
    TreeRoot root;
} Draft;

/* Its root is open. The tree's names will live in `arena`. */
Draft draft_begin(size_t most_nodes, Poll poll, Arena *arena, Arena *scratch);

/* A new child of the open node, which is the open one until it is closed. */
bool draft_open(Draft *draft, Error *error);
bool draft_close(Draft *draft, Error *error);

/* Of the open node. "max" and "min" are no names, but say who moves there. */
bool draft_name(Draft *draft, Span name, Error *error);

/* Of the node that is made next. */
void draft_weigh(Draft *draft, Fraction weight);

bool draft_leaf(Draft *draft, Span name, Decimal value, Error *error);

/* A root that has no name and just one inner node below it only stood for the outer brackets. */
bool draft_finish(Draft *draft, GameTree *tree, Error *error);

bool refuse_deep_tree(Error *error);
bool refuse_many_leaves(Error *error);
bool refuse_many_nodes(Error *error);

/* Whether it is a number, or infinity in one of its spellings. */
bool looks_like_leaf(Span word);
bool read_leaf(Span word, Decimal *value, Error *error);

/* In the units that all the leaves share. */
bool leaf_units(Decimal value, int places, int64_t *units, Error *error);

#endif
