/* What is known, at one step, about any node of the tic-tac-toe search. */
#ifndef UI_VIEWS_TICTACTOE_NODES_H
#define UI_VIEWS_TICTACTOE_NODES_H

#include "lessons/tictactoe/state.h"
#include "ui/widgets/tree.h"

/* The frame forgets finished subtrees. A tree that may be drawn whole has them written down. */
typedef struct Archive Archive;

/* NULL if the tree is too large for any screen. */
const Archive *archive_new(const TictactoeInput *input, Arena *arena);

typedef struct {
    BoardPosition position;
    int square; /* of the move that led here */
    Subject subject;
    int moves; /* none at a leaf */
    NodeProgress progress;
    Rating rating;             /* once it is finished */
    const TictactoeCall *call; /* while it is on the path */
    bool is_cut_off;           /* pruned, though its parent was searched */
    bool is_best_play;         /* at the last step only */
} SearchNode;

SearchNode search_node_at(const Moment *moment, const Archive *archive, Route route);

/* Through the running call, and on to the move of it that this step is about. */
Route search_path(const Moment *moment, Arena *arena);

/* The node whose value is the reason for this step, or NO_SUBJECT. */
Subject search_source(const Moment *moment);

#endif
