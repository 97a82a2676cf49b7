/* Minimax on tic-tac-toe. The tree is never built: the frame holds the path and its siblings. */
#ifndef LESSONS_TICTACTOE_STATE_H
#define LESSONS_TICTACTOE_STATE_H

#include "engine/trace.h"
#include "lessons/tictactoe/board.h"
#include "search/score.h"

enum { TICTACTOE_WIN = 1000, TICTACTOE_MAX_NODES = 20000000 };

/* The keys. */
enum {
    TICTACTOE_SIZE,
    TICTACTOE_BOARD,
    TICTACTOE_TURN,
    TICTACTOE_DEPTH,
    TICTACTOE_PRUNE,
    TICTACTOE_QUICK
};

typedef struct {
    Board board;
    BoardPosition start; /* a game in progress; the player to move is MAX */
    int depth;           /* how many moves to look ahead, from 1 */
    bool prunes;
    bool is_quick;         /* a win also scores the squares left empty */
    BoardPosition opening; /* where play begins */
} TictactoeInput;

typedef enum {
    TICTACTOE_START,
    TICTACTOE_ENTER,  /* a board whose moves are to be tried */
    TICTACTOE_LEAF,   /* a board that is won, full or as deep as the search looks */
    TICTACTOE_UPDATE, /* a board has weighed what a move is worth */
    TICTACTOE_CUT,    /* it skips its other moves */
    TICTACTOE_RETURN, /* it has tried them all */
    TICTACTOE_DONE,
    TICTACTOE_PLAY, /* no step: a position of a game */
} TictactoeKind;

/* What is known of a board's value. */
typedef struct {
    int16_t value;
    uint8_t bound; /* a Bound */
    uint8_t best;  /* the move that gave the value; moves count the empty squares, from 0 */
} Rating;

/* One call of the search. */
typedef struct {
    BoardPosition position;
    int square; /* of the move that led here */
    Subject subject;
    Score alpha, beta;
    Rating rating; /* of a leaf, or once a move has been weighed */
    int weighed;
    Rating moves[BOARD_MAX_SQUARES]; /* the first `weighed` of them */
} TictactoeCall;

typedef struct {
    int64_t visited;
    int depth; /* of the running call */
    TictactoeCall calls[];
} Tictactoe;

/* The frame of TICTACTOE_PLAY. */
typedef struct {
    BoardPosition position;
    int newest; /* or NO_SQUARE */
    Mark user;
} TictactoeTable;

extern const struct Game tictactoe_game;
extern const struct Tutor tictactoe_tutor;

void tictactoe_run(Trace *trace, const void *input);
void tictactoe_narrate(const Moment *moment, Text *text);

/* The square that a finished search chose. */
int tictactoe_chosen_square(const Moment *end);

/* Where the rival wins at once after the chosen move, unforeseen by the search; or NO_SQUARE. */
int tictactoe_overlooked_square(const Moment *end);

/* In a cut: the call, further up the path, in which the rival already has a move as good. */
const TictactoeCall *tictactoe_cause_of_cut(const Tictactoe *state);

/* The node that the call's `move`th move leads to, from 0. */
Subject tictactoe_move_subject(const TictactoeInput *input, const TictactoeCall *call, int move);

/* The moves in the longest line that is searched. */
int tictactoe_horizon(const TictactoeInput *input);

/* Whether the tree would stay within `most` nodes even if nobody won and nothing were pruned. */
bool tictactoe_is_surely_within(const TictactoeInput *input, int64_t most);

/* The greatest depth, up to that of the input, at which it would. */
int tictactoe_safe_depth(const TictactoeInput *input, int64_t most);

/* Runs the search, if need be, and stops it past `most` nodes: PASS_FINISHED if it stays within. */
PassEnd tictactoe_try_within(const TictactoeInput *input, int64_t most, Poll poll);

static inline bool tictactoe_is_max(int depth)
{
    return depth % 2 == 0;
}

static inline bool tictactoe_finishes_a_node(const Moment *moment)
{
    return moment->kind == TICTACTOE_LEAF || moment->kind == TICTACTOE_CUT ||
           moment->kind == TICTACTOE_RETURN;
}

/* A node's subject spells out the moves that lead to it. On a very long path it wraps around. */
#define TICTACTOE_ROOT ((Subject)1)
enum { TICTACTOE_RADIX = BOARD_MAX_SQUARES + 2 };

static inline Subject tictactoe_subject(Subject parent, int square)
{
    return parent * TICTACTOE_RADIX + (Subject)square + 1;
}

#endif
