/* What a search algorithm works with: the nodes of any game, and a recorder for its steps. */
#ifndef SEARCH_RECORDER_H
#define SEARCH_RECORDER_H

#include "search/state.h"

/* It fits two registers. Passed through memory, it would double the time of a search. */
typedef struct {
    Score score; /* of a leaf */
    int moves;
    uint8_t side; /* a Side */
    uint8_t depth;
} Node;

typedef struct {
    Trace *trace;
    bool is_strict; /* a tie does not cut */

    /* The rest is the recorder's own. */
    const SearchInput *input;
    SearchState *state;
    AnyPosition *positions; /* by depth */
    int height;
    Arena *tables;    /* for the verdicts that are kept; NULL if nobody looks */
    bool has_skipped; /* the node at hand only poses as a leaf */
    bool may_skip, is_seen;
    void *extra; /* the end of the frame, which is the method's own */
} Search;

void run_minimax(Search *search, Node root);
void run_alphabeta(Search *search, Node root);

/* Returns the root. */
Node search_open(Search *search, Trace *trace, const SearchInput *input, size_t extra);

/* Plays the move that is to be tried `nth`. */
Node child(Search *search, Node node, int nth);

/* While the node's call is running. */
static inline const void *position_of(const Search *search, Node node)
{
    return &search->positions[node.depth];
}

static inline bool is_leaf(Node node)
{
    return node.moves == 0;
}

static inline bool is_max(Node node)
{
    return node.side == SIDE_MAX;
}

static inline Score max(Score a, Score b)
{
    return max_int64(a, b);
}

static inline Score min(Score a, Score b)
{
    return min_int64(a, b);
}

void search_record_start(Search *search);
void search_record_enter(Search *search, Score best, Score alpha, Score beta);
void search_record_update(Search *search, Score best, Score alpha, Score beta);
void search_record_done(Search *search);

/* These end a call, and give its value back. */
Score search_record_end(Search *search, SearchKind kind, Score value);
Score search_record_leaf(Search *search, Score score);
Score search_record_cut(Search *search, Score best);
Score search_record_return(Search *search, Score best);

#define show_start(...) FROM_THIS_LINE(search_record_start, __VA_ARGS__)
#define show_enter(...) FROM_THIS_LINE(search_record_enter, __VA_ARGS__)
#define show_update(...) FROM_THIS_LINE(search_record_update, __VA_ARGS__)
#define show_done(...) FROM_THIS_LINE(search_record_done, __VA_ARGS__)
#define show_leaf(...) FROM_THIS_LINE(search_record_leaf, __VA_ARGS__)
#define show_cut(...) FROM_THIS_LINE(search_record_cut, __VA_ARGS__)
#define show_return(...) FROM_THIS_LINE(search_record_return, __VA_ARGS__)

/* For a search that has no α and β. */
#define show_node(...) show_enter(__VA_ARGS__, -INFINITE, INFINITE)
#define show_best(...) show_update(__VA_ARGS__, -INFINITE, INFINITE)

#endif
