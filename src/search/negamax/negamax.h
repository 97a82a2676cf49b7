/* Negamax takes the steps of alpha-beta. The frame holds MAX's values, so they are turned here. */
#ifndef SEARCH_NEGAMAX_NEGAMAX_H
#define SEARCH_NEGAMAX_NEGAMAX_H

#include "search/recorder.h"

static inline Score own_alpha(Side side, Score alpha, Score beta)
{
    return side == SIDE_MAX ? alpha : -beta;
}

static inline Score own_beta(Side side, Score alpha, Score beta)
{
    return side == SIDE_MAX ? beta : -alpha;
}

static inline Score score_for_mover(Node leaf)
{
    return own_value(leaf.side, leaf.score);
}

/* α ≥ β, or as the key `prune` has it. */
static inline bool must_cut(const Search *search, Score alpha, Score beta)
{
    return search->input->prune != PRUNE_NO && (search->is_strict ? alpha > beta : alpha >= beta);
}

/* `up` is 1 in an update, where the child's call is still the running one. */
static inline void record_own_window(Search *search, void (*record)(Search *, Score, Score, Score),
                                     int up, Score v, Score alpha, Score beta)
{
    const Side side = search->state->calls[search->state->depth - up].side;
    record(search, own_value(side, v), own_alpha(side, alpha, beta), own_beta(side, alpha, beta));
}

static inline Score record_own_end(Search *search, Score (*record)(Search *, Score), Score v)
{
    record(search, own_value(search->state->calls[search->state->depth].side, v));
    return v;
}

#define show_own_enter(search, ...)                                                                \
    FROM_THIS_LINE(record_own_window, search, search_record_enter, 0, __VA_ARGS__)
#define show_own_update(search, ...)                                                               \
    FROM_THIS_LINE(record_own_window, search, search_record_update, 1, __VA_ARGS__)
#define show_own_leaf(search, v) FROM_THIS_LINE(record_own_end, search, search_record_leaf, v)
#define show_own_cut(search, v) FROM_THIS_LINE(record_own_end, search, search_record_cut, v)
#define show_own_return(search, v) FROM_THIS_LINE(record_own_end, search, search_record_return, v)

void run_negamax(Search *search, Node root);

#endif
