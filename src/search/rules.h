/*
 * What a game gives in order to be searched. A position is a flat value that knows whose turn it
 * is, so a search may copy it, keep it and play on from it in any order, and turns need not
 * alternate. Its moves are numbered from 0, in the order in which a picture shows them.
 */
#ifndef SEARCH_RULES_H
#define SEARCH_RULES_H

#include <string.h>

#include "base/language.h"
#include "figure/board.h"
#include "input/decimal.h"

/* What a position is worth to MAX. */
typedef int64_t Score;

#define INFINITE INT64_MAX

/* How the true value may lie from the one that a search returned. */
typedef enum { BOUND_EXACT, BOUND_AT_LEAST, BOUND_AT_MOST, BOUND_COUNT } Bound;

typedef enum { SIDE_MAX, SIDE_MIN } Side;

static inline Side side_rival(Side side)
{
    return side == SIDE_MAX ? SIDE_MIN : SIDE_MAX;
}

static inline const char *side_name(Side side)
{
    return side == SIDE_MAX ? "MAX" : "MIN";
}

static inline bool side_prefers(Side side, Score value, Score to)
{
    return side == SIDE_MAX ? value > to : value < to;
}

/* From MAX's point of view to this side's, and back. */
static inline Score own_value(Side side, Score value)
{
    return side == SIDE_MAX ? value : -value;
}

/* What a side's best move so far says about the value of its node. */
static inline Bound side_bound(Side side)
{
    return side == SIDE_MAX ? BOUND_AT_LEAST : BOUND_AT_MOST;
}

/* The best that a side can hope for. A leaf may be worth it. */
static inline Score side_ideal(Side side)
{
    return side == SIDE_MAX ? INFINITE : -INFINITE;
}

enum { SEARCH_MAX_HEIGHT = 64, POSITION_MAX_SIZE = 288 };

/* Room for a position of any game. */
typedef union {
    unsigned char bytes[POSITION_MAX_SIZE];
    max_align_t alignment;
} AnyPosition;

enum { NO_MOVE = -1 };

/* The moves from the root to a node. */
typedef struct {
    int moves[SEARCH_MAX_HEIGHT];
    int length;
} Line;

/* In a game that is won, drawn or lost, no estimate comes to so much. */
enum { LEAST_WIN = 1000 };

static inline bool is_a_win(Score value)
{
    return value >= LEAST_WIN || value <= -LEAST_WIN;
}

/* How a game that is won by a line of marks is scored. */
typedef struct {
    int length;
    bool is_quick;     /* a win also scores the squares left empty */
    bool counts_lines; /* an unfinished board is scored by its open lines */
    bool has_columns;  /* a move is named by its column, and not by its square */
} InARow;

/* `game` is what never changes while it is played: the tree, the size of the board, the words. */
typedef struct {
    size_t position_size;
    /* None once the game is over. */
    int (*count_moves)(const void *game, const void *position);
    void (*play)(const void *game, const void *position, int move, void *next);
    /* Without `side_at` it alternates, even where the game is over: negamax relies on that. */
    Side (*turn)(const void *game, const void *position);
    /* Of a game that is over, and of one that the search looks no further into. */
    Score (*score)(const void *game, const void *position);
    /* The most moves that the game can still last. */
    int (*moves_to_end)(const void *game, const void *position);
    /* As it is shown, and as it may be typed. */
    Label (*name_move)(const void *game, const void *position, int move);

    /* Optional: the move that is tried `nth`, from 0. */
    int (*move_to_try)(const void *game, const void *position, int nth);
    /* Optional, for `sorts_moves`: the same, but those that are likely to be best come first. */
    int (*promising_move)(const void *game, const void *position, int nth);
    /* Optional, for a tree that is given: its own number for a node, from 1, and the way to it. */
    Subject (*number_node)(const void *game, const void *position);
    Line (*line_to_node)(const void *game, Subject node);

    /* Optional: what the class calls a node; NULL if it has no name. */
    const char *(*name_node)(const void *game, const void *position);

    /* Optional, where players do not simply take turns: who moves at this depth. */
    Side (*side_at)(const void *game, int depth);
    /* Optional, for expectimax. Where chance moves, `turn` means nothing. */
    bool (*is_chance)(const void *game, const void *position);
    bool (*chance_at)(const void *game, int depth);
    Fraction (*probability)(const void *game, const void *position, int move);

    /*
     * Optional, for a table. With `folds`, it is the least among a position's mirror images and
     * turns. A position must come only at one depth, and its score must fit 32 bits.
     */
    uint64_t (*key)(const void *game, const void *position, bool folds);
    bool has_symmetry;

    /*
     * For any game but a given tree. Such a game scores every position, has at most 25 moves in
     * each, and MAX has won it if it ends with a score above 0.
     */
    BoardPicture *(*depict)(const void *game, const void *position, Arena *arena);
    /* Optional; see search/lines/lines.h. */
    InARow (*in_a_row)(const void *game);

    bool uses_up_moves; /* each move leaves one fewer to choose from */
} Rules;

typedef enum { PRUNE_NO, PRUNE_YES, PRUNE_STRICT } Prune;

/* The input of every lesson that searches a game. */
typedef struct {
    const Rules *rules;
    const struct GameWords *words;
    const void *game;
    const void *start;    /* a position that has a move */
    const char *names[2]; /* by Side; marked with N_() if they are words */
    int branching;        /* the most moves that a position has; 0 if every node is kept */
    int depth;            /* how many moves to look ahead */
    int places;           /* scores are in units of 10^-places */
    Prune prune;
    int kept_depth;              /* below this, a node is forgotten when its parent is finished */
    int64_t most_nodes;          /* optional: a search that would visit more is refused */
    const struct Method *method; /* NULL for minimax and alpha-beta */
    int playouts;
    bool folds_symmetry;
    bool sorts_moves;       /* but not at the root, where the order settles a tie */
    struct Solution *known; /* what the check of the limit has found; no nodes until then */

    /* For play. */
    const void *opening;
    const void *game_for_hints; /* the same game, but perhaps scored more finely */
    int max_player;             /* which of Game.sides is MAX */
    /* Optional: fewer than `most_nodes`, so that no move is kept waiting. */
    int64_t most_hint_nodes;
} SearchInput;

static inline const char *player_name(const SearchInput *input, Side side)
{
    return _(input->names[side]);
}

static inline Label first_move_name(const SearchInput *input, int move)
{
    return input->rules->name_move(input->game, input->start, move);
}

/* A finite score in units of 10^-places, which are no more than it has. */
int64_t score_rounded(const SearchInput *input, Score score, int places);

/* Where the search stops short of the end, a 0 is only an estimate. */
bool score_is_a_draw(const SearchInput *input, Score score);

/* "0.5" or "-∞"; in a game of lines, also "win+2", "draw" or "loss". With a bound: "≥3", "≤3". */
Label score_label(const SearchInput *input, Score score);
Label bound_label(const SearchInput *input, Score score, Bound bound);

/* "α=3 β=∞", as the answer to a question. */
Label window_label(const SearchInput *input, Score alpha, Score beta);

/* The moves in the longest line that is searched. */
static inline int search_height(const SearchInput *input)
{
    return min_int(input->depth, input->rules->moves_to_end(input->game, input->start));
}

static inline bool search_keeps_every_value(const SearchInput *input)
{
    return search_height(input) <= input->kept_depth;
}

static inline bool search_sees_the_end(const SearchInput *input)
{
    return input->depth >= input->rules->moves_to_end(input->game, input->start);
}

static inline int search_move_to_try(const SearchInput *input, const void *position, int nth)
{
    const Rules *rules = input->rules;
    if (input->sorts_moves && memcmp(position, input->start, rules->position_size) != 0)
        return rules->promising_move(input->game, position, nth);
    return rules->move_to_try ? rules->move_to_try(input->game, position, nth) : nth;
}

/* Nodes are numbered as in a heap, which wraps around in a very deep tree. */
#define SEARCH_ROOT ((Subject)1)
/* The subjects from here on are for whatever else a game's picture shows. */
#define FIRST_OWN_SUBJECT ((Subject)1 << 62)
/* And from here on, for whatever else a method's picture shows. */
#define FIRST_METHOD_SUBJECT ((Subject)1 << 63)

/* Of the node that `move` leads to, where the position is `next`. */
static inline Subject search_subject(const SearchInput *input, Subject parent, int move,
                                     const void *next)
{
    if (input->rules->number_node)
        return input->rules->number_node(input->game, next);
    return ((parent - 1) * (Subject)input->branching + (Subject)move + 2) % FIRST_OWN_SUBJECT;
}

#endif
