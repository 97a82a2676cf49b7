/* Minimax on a given tree, with or without alpha-beta pruning. */
#ifndef LESSONS_MINIMAX_STATE_H
#define LESSONS_MINIMAX_STATE_H

#include "engine/trace.h"
#include "input/game_tree.h"
#include "search/score.h"

enum {
    MINIMAX_TREE,
    MINIMAX_BRANCHING,
    MINIMAX_LEAVES,
    MINIMAX_ROOT,
    MINIMAX_PRUNE,
    MINIMAX_ORDER
}; /* the keys */

typedef enum { PRUNE_NO, PRUNE_YES, PRUNE_STRICT } Prune;
typedef enum { ORDER_LEFT, ORDER_RIGHT, ORDER_BEST } Order;

typedef struct {
    GameTree tree;
    bool root_is_max;
    Prune prune;
    Order order;
    const NodeId *tried; /* like the tree's own ids, but each family in the order it is tried */
} MinimaxInput;

typedef enum {
    MINIMAX_START,
    MINIMAX_ENTER,  /* an inner node */
    MINIMAX_LEAF,   /* its value is read */
    MINIMAX_UPDATE, /* a node has weighed what its child returned */
    MINIMAX_CUT,    /* it skips its other children */
    MINIMAX_RETURN, /* it has seen them all */
    MINIMAX_DONE,
    MINIMAX_PLAY, /* no step: a position of a game */
} MinimaxKind;

/* One call of the search. */
typedef struct {
    NodeId node;
    Score alpha, beta;
    Score value;
    NodeId best;      /* the child that gave `value` */
    uint32_t weighed; /* how many children it has heard from */
    Bound bound;      /* what those prove about `value` */
} MinimaxCall;

/* What the search found out about a node; written once, when it leaves the node. */
typedef struct {
    Stamp stamp;
    Score value;
    NodeId best;
    uint32_t weighed;
    Bound bound;
    NodeId limiter; /* after a cut: the rival's earlier move that made this node pointless */
} Verdict;

typedef struct {
    Verdict *verdicts; /* by node */
    int64_t visited, evaluated;
    int64_t pruned; /* leaves */
    int depth;      /* of the running call */
    MinimaxCall calls[];
} Minimax;

extern const struct Game minimax_game;
extern const struct Tutor minimax_tutor;

static inline size_t minimax_frame_size(const GameTree *tree)
{
    return sizeof(Minimax) + ((size_t)tree->depth + 1) * sizeof(MinimaxCall);
}

void minimax_run(Trace *trace, const void *input);
void minimax_narrate(const Moment *moment, Text *text);

/* The order in which each node's children are tried, for MinimaxInput. */
const NodeId *minimax_order(const MinimaxInput *input, Arena *arena);

/* Every node's true value, by plain minimax and without steps. */
const Score *minimax_values(const MinimaxInput *input, Arena *arena);

static inline bool minimax_is_max(const MinimaxInput *input, NodeId node)
{
    return (input->tree.nodes[node].depth % 2 == 0) == input->root_is_max;
}

/* The child that is tried `index`th, from 0. */
static inline NodeId minimax_child(const MinimaxInput *input, NodeId node, uint32_t index)
{
    return input->tried[input->tree.nodes[node].first_child + index];
}

/* A child's number among its brothers, from 1, as in the input. */
static inline uint32_t minimax_move(const MinimaxInput *input, NodeId child)
{
    return child - input->tree.nodes[input->tree.nodes[child].parent].first_child + 1;
}

static inline Subject minimax_subject(NodeId node)
{
    return (Subject)node + 1;
}

static inline bool minimax_is_finished(const Moment *moment, NodeId node)
{
    const Minimax *state = moment->frame;
    return stamp_shows(state->verdicts[node].stamp, moment);
}

static inline bool minimax_is_on_path(const Moment *moment, NodeId node)
{
    const Minimax *state = moment->frame;
    const int depth = ((const MinimaxInput *)moment->input)->tree.nodes[node].depth;
    return moment->kind != MINIMAX_START && depth <= state->depth &&
           state->calls[depth].node == node;
}

/* The node, or its nearest ancestor that the search has entered. If that is finished, it cut. */
static inline NodeId minimax_nearest_reached(const Moment *moment, NodeId node)
{
    while (node != 0 && !minimax_is_finished(moment, node) && !minimax_is_on_path(moment, node))
        node = ((const MinimaxInput *)moment->input)->tree.nodes[node].parent;
    return node;
}

#endif
