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

/* What a sheet has room for. */
enum { MOST_POSED_MOVES = 9, MOST_POSED_LEAVES = 27, MOST_POSED_HEIGHT = 7 };

/* Fails, with advice, if the run has too many first moves or visits too many nodes. */
bool search_fits_sheet(const Moment *end, int64_t most_nodes, Error *error);

/* False, with advice, for a given tree that has too many leaves or is too high. */
bool search_refuse_large_tree(Error *error);

/* The root and its moves, each with a box for its true value; and the questions about them. */
bool search_pose_first_moves(const Moment *end, SearchStyle style, Sheet *sheet, Error *error);

/* Adds what "why" says about the root. */
void search_say_why_root(const Moment *end, Text *text);

/* How many nodes are visited, and why just those. */
SheetQuestion search_visited_question(const Moment *end, const Sheet *sheet);

/* For a test on the screen. `values` are the true ones of the root's moves. */
void search_ask_best_move(const Moment *end, const Score *values, Sheet *sheet);

/* When alpha-beta makes a cut, as a sentence; nothing for plain minimax. */
void search_say_pruning(const SearchInput *input, Text *text);

#endif
