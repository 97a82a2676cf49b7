/* What is known, at one step, about any node of a search. Pictures and words both ask here. */
#ifndef SEARCH_NODES_H
#define SEARCH_NODES_H

#include "search/state.h"

typedef enum {
    NODE_UNSEEN,
    NODE_OPEN,
    NODE_FINISHED,
    NODE_PRUNED,
    NODE_FORGOTTEN, /* below a finished node, and too deep to be kept */
} NodeProgress;

typedef struct {
    Subject subject;
    int depth;
    int move;  /* that led here */
    int moves; /* none at a leaf */
    Side side;
    NodeProgress progress;
    Verdict found;     /* while it is open, and once it is finished */
    const Call *call;  /* while it is on the path */
    bool is_cut_off;   /* pruned, though its parent was searched */
    bool is_best_play; /* at the last step only */
    AnyPosition position;
} SearchNode;

SearchNode search_root(const Moment *moment);
SearchNode search_child(const Moment *moment, const SearchNode *parent, int move);
SearchNode search_follow(const Moment *moment, const int *moves, int count);

/* The node of the call at this depth. */
SearchNode search_on_path(const Moment *moment, int depth);
SearchNode search_current(const Moment *moment);

/* The moves that lead to the running call, or to any node. */
Line search_path(const Moment *moment);
Line search_line_to(const Moment *moment, Subject node);

/* The leaf that best play ends at. It needs no more of the frame than `solve` leaves. */
AnyPosition search_best_ending(const Moment *end);

Label search_move_name(const SearchInput *input, const SearchNode *node, int move);

/* The earlier move that gave the rival its bound, and so made the cut at the end of `line`. */
SearchNode search_cause_of_cut(const Moment *moment, const Line *line);

/* The node whose value is the reason for this step, or NO_SUBJECT. */
Subject search_source(const Moment *moment);

/* "3" or "≤2"; for an open node, what its moves prove so far, or "?"; else nothing. */
Label search_value_label(const SearchNode *node);

#endif
