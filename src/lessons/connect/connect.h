/*
 * Connect Four on bitboards. The bits run up each column in turn. A spare bit tops each column, so
 * that no line runs on into the next one.
 */
#ifndef LESSONS_CONNECT_CONNECT_H
#define LESSONS_CONNECT_CONNECT_H

#include "search/lines/lines.h"

enum { CONNECT_MAX_SIDE = 12, CONNECT_MAX_LINE = 6, CONNECT_BITS = 64 };

typedef uint64_t Discs; /* a set of squares */

/* Its moves are the columns that have room, from the left. */
typedef struct {
    Discs mover, rival; /* of the player to move, and of the other */
    Discs newest;
} Stacks;

typedef struct {
    int width, height, line;
    Discs bottom, all;
    int max; /* 0 if MAX is the first player, or else 1 */
    bool counts_lines;
    const char *played; /* the columns that lead to where a match opens */
} Connect;

Connect connect_new(int width, int height, int line);

/* The squares of the lines that the last move completed. */
Discs connect_won_lines(const Connect *game, Stacks stacks);

static inline Discs connect_square(const Connect *game, int column, int level)
{
    return (Discs)1 << (column * (game->height + 1) + level);
}

static inline int connect_column_of(const Connect *game, Discs square)
{
    return __builtin_ctzll(square) / (game->height + 1);
}

/* The lowest empty square of each column. */
static inline Discs connect_landings(const Connect *game, Stacks stacks)
{
    return ((stacks.mover | stacks.rival) + game->bottom) & game->all;
}

/* Where a disc would land in this column; none if it is full. */
static inline Discs connect_landing(const Connect *game, Stacks stacks, int column)
{
    return connect_landings(game, stacks) &
           (connect_square(game, column, game->height) - connect_square(game, column, 0));
}

/* The number of the move that lands there. */
static inline int connect_move_to(const Connect *game, Stacks stacks, Discs landing)
{
    return __builtin_popcountll(connect_landings(game, stacks) & (landing - 1));
}

static inline Stacks stacks_after(Stacks stacks, Discs landing)
{
    return (Stacks){stacks.rival, stacks.mover | landing, landing};
}

/* Who is to move: 0 for the first player, or 1. */
static inline int stacks_player(Stacks stacks)
{
    return __builtin_parityll(stacks.mover | stacks.rival);
}

static inline Stacks stacks_of(const void *position)
{
    return *(const Stacks *)position;
}

/* Reads the number of a column, and refuses one that is full. */
bool connect_read_column(const Connect *game, Stacks stacks, Span typed, Discs *landing,
                         Error *error);

extern const Rules connect_rules;
extern const GameWords connect_words;
extern const Illustrator connect_illustrator;

#endif
