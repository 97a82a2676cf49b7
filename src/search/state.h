/* The steps of a game search, and its frame. */
#ifndef SEARCH_STATE_H
#define SEARCH_STATE_H

#include "search/rules.h"

typedef enum {
    SEARCH_START,
    SEARCH_ENTER,  /* a node whose moves are to be tried */
    SEARCH_LEAF,   /* a node that is scored instead */
    SEARCH_UPDATE, /* a node has weighed what a move is worth */
    SEARCH_CUT,    /* it skips its other moves */
    SEARCH_RETURN, /* it has tried them all */
    SEARCH_DONE,
    SEARCH_PLAY, /* no step: a position of a game, whose moves so far are the calls */

    /* Those of the other methods. */
    SEARCH_HIT, /* the table has the node's value */
    SEARCH_PASS,
    SEARCH_PASS_MOVE,
    SEARCH_PASS_END,
    SEARCH_SELECT,
    SEARCH_EXPAND,
    SEARCH_SIMULATE,
    SEARCH_BACK_UP,
} SearchKind;

/* What the search has found out about a node. */
typedef struct Verdict {
    Stamp stamp; /* the step that finished the node; 0 while it is open */
    Score value;
    Bound bound;
    int weighed;              /* how many of its moves have been tried */
    int best;                 /* the move that gave the value */
    Subject ending;           /* the leaf that the value came from */
    struct Verdict *children; /* by move, if they are kept */
} Verdict;

/* One call of the search. */
typedef struct {
    Subject subject;
    int move; /* that led here */
    Side side;
    Step began;
    Score alpha, beta;
    Verdict found;
} Call;

typedef struct {
    int64_t visited, leaves, cuts;
    int64_t hits, positions; /* of a table */
} Tally;

typedef struct Solution {
    Tally tally;
    Verdict root; /* its value, best move and ending */
} Solution;

/* After the calls come the verdicts of their children, for the levels that are not kept. */
typedef struct {
    Tally tally;
    int depth;          /* of the running call */
    Score bound_before; /* in an update: the mover's α or β as it was */
    Side user;          /* in play */
    bool is_past_limit; /* so its results mean nothing */
    Call calls[];
} SearchState;

/* Where the children of a call that is too deep to be kept lie in the frame, in bytes. */
static inline size_t search_children_offset(const SearchInput *input, int height, int depth)
{
    const int levels_before = max_int(0, depth - input->kept_depth);
    return sizeof(SearchState) + (size_t)(height + 1) * sizeof(Call) +
           (size_t)levels_before * (size_t)input->branching * sizeof(Verdict);
}

/* All that `solve` leaves in the frame is the tally and this. */
static inline const Verdict *search_result(const Moment *end)
{
    return &((const SearchState *)end->frame)->calls[0].found;
}

static inline const Tally *search_tally(const Moment *moment)
{
    return &((const SearchState *)moment->frame)->tally;
}

/* A leaf has no moves to weigh, so the panels stay with its caller. */
static inline const Call *search_call_at_work(const Moment *moment)
{
    const SearchState *state = moment->frame;
    return &state
                ->calls[state->depth - (moment->kind == SEARCH_LEAF || moment->kind == SEARCH_HIT)];
}

/* What is known, at one step, about any node of a search. Pictures and words both ask here. */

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
    bool is_chance;   /* then `side` means nothing */
    const char *name; /* or NULL */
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

/* The same without a moment, if the numbers have not wrapped around. */
Line search_line_in_tree(const SearchInput *input, Subject node);

Label search_move_name(const SearchInput *input, const SearchNode *node, int move);

/* Whether its mover has found the best value that there is. A cut there needs no other cause. */
static inline bool search_is_ideal(const SearchNode *node)
{
    return node->found.value == side_ideal(node->side);
}

/* The node whose cut pruned the one at the end of `line`, which is shortened to lead there. */
SearchNode search_cut_above(const Moment *moment, Line *line);

/* The earlier move that gave the rival its bound, and so made the cut at the end of `line`. */
SearchNode search_cause_of_cut(const Moment *moment, const Line *line);

/* The node whose value is the reason for this step, or NO_SUBJECT. */
Subject search_source(const Moment *moment);

/* "3" or "≤2"; for an open node, what its moves prove so far, or "?"; else nothing. */
Label search_value_label(const SearchInput *input, const SearchNode *node);

#endif
