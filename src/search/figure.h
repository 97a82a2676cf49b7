/* A search on paper, once for all games. */
#ifndef SEARCH_FIGURE_H
#define SEARCH_FIGURE_H

#include "base/language.h"
#include "figure/figure.h"
#include "search/state.h"

/* What a game adds to the look of a node, which comes filled in. */
typedef void NodeDresser(const Moment *moment, const SearchNode *node, const Figure *figure,
                         TreeNode *look);

typedef struct {
    NodeDresser *dress; /* optional */
    int digits;         /* of the longest value, with its sign */
    bool names_moves;   /* on the edges */
    bool has_boards;    /* which are so wide that only the path is unfolded */
} SearchStyle;

/* For a game whose rules depict it. */
NodeDresser search_dress_as_board;

Part search_tree_part(const Moment *moment, SearchStyle style, const Figure *figure);

/* The part of a legend that all games share; and a whole one, for a tree of triangles. */
#define SEARCH_SYMBOLS                                                                             \
    {N_("worth at most 2: only a bound is known"), "≤2", .form = FORM_BARE},                       \
        {N_("where the search is"), "5", .ink = {ROLE_FOCUS, .is_solid = true}},                   \
        {N_("the reason for this step"), "5", .ink = {ROLE_SOURCE, .is_solid = true}},             \
        {N_("pruned: never looked at"), .ink.role = ROLE_PRUNED, .sign = SIGN_STRIKE,              \
         .is_line = true, .stroke = STROKE_DASHED},                                                \
    {                                                                                              \
        N_("best play, at the end"), .ink.role = ROLE_GOOD, .is_line = true,                       \
                                     .stroke = STROKE_HEAVY                                        \
    }
extern const Symbol search_legend[];

/* The root and its moves, each with a box for its true value; and the questions about them. */
bool search_pose_first_moves(const Moment *end, SearchStyle style, Sheet *sheet, Error *error);

/* How many nodes are visited, and why just those. */
SheetQuestion search_visited_question(const Moment *end, const Sheet *sheet);

/* For a test on the screen. `values` are the true ones of the root's moves. */
void search_ask_best_move(const Moment *end, const Score *values, Sheet *sheet);

/* The order in which alpha-beta is to work, as a sentence; nothing for plain minimax. */
void search_say_pruning(const SearchInput *input, Text *text);

#endif
