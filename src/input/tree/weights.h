/*
 * The probabilities in [0.9*2, 1/10*[3, 4]]. They are taken out before the grammar sees the text.
 */
#ifndef INPUT_TREE_WEIGHTS_H
#define INPUT_TREE_WEIGHTS_H

#include "input/nested.h"
#include "input/tree/game_tree.h"

typedef struct {
    size_t offset; /* of what follows it */
    Fraction value;
    bool is_taken;
} Weight;

typedef struct {
    Weight *items;
    size_t count;
} Weights;

/* Turns each into spaces. */
bool weights_blank(char *text, Poll poll, Arena *arena, Weights *weights, Error *error);

/* The one that stood before the item, or NULL. */
const Fraction *weights_take(Weights *weights, const Item *item);

bool weights_are_taken(const Weights *weights, Error *error);

/* The children of a node have no weights, or weights that add up to 1. */
bool weights_add_up(const GameTree *tree, Error *error);

#endif
