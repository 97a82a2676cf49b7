/* Monte Carlo tree search. All its sums are in integers, so that every machine gets the same. */
#ifndef SEARCH_MCTS_MCTS_H
#define SEARCH_MCTS_MCTS_H

#include "search/method.h"

typedef enum { MAX_WINS = SIDE_MAX, MIN_WINS = SIDE_MIN, NOBODY } Winner;

/* A node of the tree that grows. */
typedef struct Sample {
    struct Sample *parent, *children; /* in the order of trying */
    int32_t visits, half_wins;        /* a draw is half a win */
    int move;                         /* that led here */
    int moves, tried;
    Winner mover; /* who made that move; the wins are theirs */
} Sample;

typedef struct {
    int32_t visits, half_wins;
} Odds;

/* In millionths. */
int64_t mean_result(Odds odds);
int64_t exploration_bonus(Odds odds, int32_t parent_visits);

static inline int64_t promise_of(Odds odds, int32_t parent_visits)
{
    return mean_result(odds) + exploration_bonus(odds, parent_visits);
}

static inline Odds odds_of(const Sample *node)
{
    return (Odds){node->visits, node->half_wins};
}

static inline int64_t promise(const Sample *node)
{
    return promise_of(odds_of(node), node->parent->visits);
}

/* A node on the path, and its children by move. One that has no visit is not in the tree. */
typedef struct {
    Odds own;
    int moves;
    Odds children[MOST_FIRST_MOVES];
} Family;

enum { MOST_FAMILIES = 12 };

/* At the end of the frame. */
typedef struct {
    int game;   /* from 1; at the last step, all of them */
    Line line;  /* down the tree, and once it is played, on to the end of the random game */
    int inside; /* how many of those moves lie in the tree */
    Winner winner;
    Family families[MOST_FAMILIES]; /* the last ones down to `inside`, by depth in a ring */
    const Sample *tree;             /* at the last step only, when it no longer changes */
} Sampling;

typedef struct {
    Trace *trace;
    const SearchInput *input;
    SearchState *state;
    Sampling *sampling;
    Random random;
} Sampler;

Sample *add_next_child(Sampler *search, Sample *node);
Winner play_out(Sampler *search, const Sample *node);

void mcts_record(Sampler *search, SearchKind kind, const Sample *node);
void mcts_record_choice(Sampler *search, const Sample *root);

#define show_opening(search, root) FROM_THIS_LINE(mcts_record, search, SEARCH_START, root)
#define show_select(search, node) FROM_THIS_LINE(mcts_record, search, SEARCH_SELECT, node)
#define show_expand(search, node) FROM_THIS_LINE(mcts_record, search, SEARCH_EXPAND, node)
#define show_simulate(search, node) FROM_THIS_LINE(mcts_record, search, SEARCH_SIMULATE, node)
#define show_back_up(search, node) FROM_THIS_LINE(mcts_record, search, SEARCH_BACK_UP, node)
#define show_choice(...) FROM_THIS_LINE(mcts_record_choice, __VA_ARGS__)

void sample(Sampler *search, Sample *root, int playouts);
void mcts_run(Trace *trace, const void *given);

#endif
