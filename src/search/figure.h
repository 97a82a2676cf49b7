/* A search on paper, once for all games. */
#ifndef SEARCH_FIGURE_H
#define SEARCH_FIGURE_H

#include "figure/figure.h"
#include "search/state.h"

/* What a game adds to the look of a node, which comes filled in. */
typedef void NodeDresser(const Moment *moment, const SearchNode *node, const Figure *figure,
                         TreeNode *look);

typedef struct {
    NodeDresser *dress; /* optional */
    int digits;         /* of the longest value, with its sign */
    bool names_moves;   /* on the edges */
} SearchStyle;

Part search_tree_part(const Moment *moment, SearchStyle style, const Figure *figure);

extern const Symbol search_legend[];

/* The root and its moves, each with a box for its true value; and the questions about them. */
bool search_pose_first_moves(const Moment *end, SearchStyle style, Sheet *sheet, Error *error);

/* How many nodes are visited, and why just those. */
void search_ask_visited(const Moment *end, Sheet *sheet);

/* The order in which alpha-beta is to work, as a sentence; nothing for plain minimax. */
void search_say_pruning(const SearchInput *input, Text *text);

#endif
