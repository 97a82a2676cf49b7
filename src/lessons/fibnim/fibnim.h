/* Fibonacci Nim: a move takes at most twice the one before, and the last stone wins. */
#ifndef LESSONS_FIBNIM_FIBNIM_H
#define LESSONS_FIBNIM_FIBNIM_H

#include "engine/tutor.h"
#include "figure/figure.h"
#include "lessons/fibnim/zeckendorf.h"

#define FIBNIM_MAX_STONES INT64_C(1000000000000000000)

enum {
    FIBNIM_TREE_STONES = 6, /* the largest pile whose game tree is drawn */
    FIBNIM_TREE_NODES = 1 << FIBNIM_TREE_STONES,
    FIBNIM_SHOWN_MOVES = 200,
};

typedef struct {
    int64_t stones;
    int64_t limit; /* the most that the next move may take */
} Heap;

/* A position in the game tree. One from which all can be taken is a leaf. */
typedef struct {
    Heap heap;
    int children[FIBNIM_TREE_STONES]; /* by the stones taken, less one */
    int child_count;
} HeapNode;

typedef struct {
    Heap opening;
    HeapNode nodes[FIBNIM_TREE_NODES]; /* children before parents, so the root is last */
    int node_count;                    /* 0 when there is no tree */
} FibnimInput;

typedef enum {
    FIBNIM_START,
    FIBNIM_LOOK, /* at a node of the tree, before it is coloured */
    FIBNIM_COLOUR,
    FIBNIM_SEEK, /* before a term is split off */
    FIBNIM_TERM,
    FIBNIM_WEIGH, /* before a move */
    FIBNIM_TAKE,  /* the smallest term */
    FIBNIM_STALL, /* one stone, from a lost position */
    FIBNIM_DONE,
    FIBNIM_PLAY, /* no step: a position in a game, or in a question */
} FibnimKind;

typedef struct {
    int coloured;       /* nodes of the tree */
    int *winning_takes; /* by node, as far as `coloured`: the smallest, or 0 */
    Heap heap;          /* during a move, as it was before; at the end, the opening again */
    Zeckendorf sum;
    int64_t *takes;  /* by move, filled as far as `moves` */
    int moves;       /* the one being made included */
    bool first_wins; /* known from the first move on */
    bool is_folded;  /* the game was cut short */
} Fibnim;

static inline bool fibnim_has_tree(int64_t stones, int64_t limit)
{
    return stones <= FIBNIM_TREE_STONES && limit < stones;
}

/* The smallest move that wins, or 0 in a lost position. */
static inline int64_t fibnim_winning_take(Heap heap)
{
    const Zeckendorf sum = zeckendorf_of(heap.stones);
    return sum.count > 0 && zeckendorf_smallest(&sum) <= heap.limit ? zeckendorf_smallest(&sum) : 0;
}

/* The most that can be taken. */
static inline int64_t fibnim_reach(Heap heap)
{
    return min_int64(heap.limit, heap.stones);
}

static inline Heap fibnim_after(Heap heap, int64_t take)
{
    return (Heap){heap.stones - take, 2 * take};
}

/* The node that this step is about, or -1. */
static inline int fibnim_current_node(const Moment *moment)
{
    const bool is_in_tree = moment->kind == FIBNIM_LOOK || moment->kind == FIBNIM_COLOUR;
    return is_in_tree ? ((const Fibnim *)moment->frame)->coloured - (moment->kind == FIBNIM_COLOUR)
                      : -1;
}

static inline bool fibnim_is_moving(const Moment *moment)
{
    return moment->kind == FIBNIM_TAKE || moment->kind == FIBNIM_STALL;
}

/* During a move, what it leaves. */
static inline Heap fibnim_after_move(const Fibnim *state)
{
    return fibnim_after(state->heap, state->takes[state->moves - 1]);
}

/* The point of a winning move is the limit that it sets for the reply. */
static inline bool fibnim_shows_reply(const Moment *moment)
{
    return moment->kind == FIBNIM_TAKE && fibnim_after_move(moment->frame).stones > 0;
}

/* Who makes the move of this number, from 0: Player 1 or Player 2. */
static inline int fibnim_player(int move)
{
    return move % 2 + 1;
}

#define FIBNIM_PILE_SUBJECT ((Subject)1)

static inline Subject fibnim_node_subject(int node)
{
    return 2 + (Subject)node;
}

static inline Subject fibnim_term_subject(int64_t term)
{
    return 2 + FIBNIM_TREE_NODES + (Subject)term;
}

/* Of the last stone that a move of this size takes; these follow the subjects of all terms. */
static inline Subject fibnim_stone_subject(int64_t take)
{
    return fibnim_term_subject(2 * FIBNIM_MAX_STONES) + (Subject)take;
}

void fibnim_state_problem(const void *input, Text *text);
void fibnim_narrate(const Moment *moment, Text *text);
/* Why the node has its letter, as a sentence. */
void fibnim_add_verdict(Text *text, const Moment *moment, int node);

/* "20 = 13 + 5 + 2"; a long sum keeps only its end, which is what decides. */
void fibnim_add_sum(Text *text, int64_t stones);

bool fibnim_ask(const Moment *settled, Question *question);
bool fibnim_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error);

extern const Illustrator fibnim_illustrator;
extern const Tutor fibnim_tutor;
extern const Game fibnim_game;

#endif
