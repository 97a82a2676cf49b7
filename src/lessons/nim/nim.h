/* Nim with several heaps, and with Grundy values where only some amounts may be taken. */
#ifndef LESSONS_NIM_NIM_H
#define LESSONS_NIM_NIM_H

#include "engine/tutor.h"

enum { NIM_MAX_HEAPS = 12, NIM_MAX_AMOUNTS = 100, NIM_MAX_TABLE = 1000000 };

typedef struct {
    int64_t heaps[NIM_MAX_HEAPS];
    int count;
    int64_t largest;
    int64_t take[NIM_MAX_AMOUNTS]; /* rising */
    int amounts;                   /* 0 if any amount may be taken */
} NimInput;

/* No value in a table exceeds the number of amounts. */
typedef uint8_t Grundy;

typedef struct {
    int heap;       /* from 0 */
    int64_t amount; /* 0 for no move */
} NimMove;

typedef enum {
    NIM_START,
    NIM_LOOK, /* at the moves from a size, before it has its value */
    NIM_VALUE,
    NIM_HEAP, /* is written in binary */
    NIM_COLUMN,
    NIM_SUM,
    NIM_AIM,  /* the value that a heap would need */
    NIM_PASS, /* it cannot get it */
    NIM_TAKE,
    NIM_DONE,
    NIM_PLAY, /* no step: a position in a game */
} NimKind;

typedef struct {
    const Grundy *table; /* by size, below `filled` */
    int64_t filled;
    int64_t heaps[NIM_MAX_HEAPS]; /* after `move` */
    NimMove move;
    int written;    /* heaps */
    int summed;     /* columns, from the left */
    int64_t sum;    /* of those columns, before the move */
    int64_t size;   /* in hand */
    int heap, bit;  /* likewise */
    int64_t wanted; /* of the heap in hand */
    int64_t looks;  /* at a value in the table, or at a binary digit */
} Nim;

/* The first subject of each sort. Add a heap, a bit or a size. */
enum {
    NIM_ABOUT_SUM = 1,
    NIM_ABOUT_AIM,
    NIM_ABOUT_HEAP,
    NIM_ABOUT_COLUMN = NIM_ABOUT_HEAP + NIM_MAX_HEAPS,
    NIM_ABOUT_SIZE = NIM_ABOUT_COLUMN + 64,
    NIM_ABOUT_MOVE = NIM_ABOUT_SIZE + NIM_MAX_TABLE + 1,
};

static inline Subject nim_subject(int sort, int64_t index)
{
    return (Subject)(sort + index);
}

static inline Subject nim_move_subject(NimMove move)
{
    return NIM_ABOUT_MOVE + (Subject)move.amount * NIM_MAX_HEAPS + (Subject)move.heap;
}

static inline NimMove nim_move_of(Subject subject)
{
    if (subject < NIM_ABOUT_MOVE)
        return (NimMove){0};
    const Subject code = subject - NIM_ABOUT_MOVE;
    return (NimMove){(int)(code % NIM_MAX_HEAPS), (int64_t)(code / NIM_MAX_HEAPS)};
}

static inline bool nim_has_table(const NimInput *game)
{
    return game->amounts > 0;
}

static inline int64_t nim_value(const NimInput *game, const Grundy *table, int64_t size)
{
    return nim_has_table(game) ? table[size] : size;
}

/* The amounts that a heap allows are the first so many. */
static inline int64_t nim_count_moves(const NimInput *game, int64_t size)
{
    int count = 0;
    while (count < game->amounts && game->take[count] <= size)
        count++;
    return nim_has_table(game) ? count : size;
}

static inline int64_t nim_amount(const NimInput *game, int64_t index)
{
    return nim_has_table(game) ? game->take[index] : index + 1;
}

static inline bool nim_allows(const NimInput *game, int64_t amount)
{
    for (int i = 0; i < game->amounts; i++)
        if (game->take[i] == amount)
            return true;
    return !nim_has_table(game);
}

/* algorithm.c */

int64_t nim_way_to(const NimInput *game, const Grundy *g, int64_t n, int64_t v);

/* position.c: of the heaps as they stand in `state`, whose table is full */

Nim nim_opening(const NimInput *game, const Grundy *table);
void nim_make_move(Nim *state, NimMove move);
int64_t nim_heap_value(const NimInput *game, const Nim *state, int heap);
int64_t nim_sum(const NimInput *game, const Nim *state);
int nim_ones(const NimInput *game, const Nim *state, int bit);
/* The columns that the heaps of the input need: at least one. */
int nim_width(const NimInput *game, const Grundy *table);
/* Its binary digits: at least one. */
int nim_digits(int64_t value);

/* moves.c */

/* Whether a move from `size` leaves that value. The table need only be filled below `size`. */
bool nim_reaches(const NimInput *game, const Grundy *table, int64_t size, int value);
/* The least one in the first heap that has any. */
NimMove nim_winning_move(const NimInput *game, const Nim *state);
/* A move for whoever has no better one. */
NimMove nim_waiting_move(const NimInput *game, const Nim *state);

/* words.c */

void nim_state_problem(const void *input, Text *text);
void nim_narrate(const Moment *moment, Text *text);
/* "1, 3, 4", or "1, 2, 3, …, 9" if there are more than `most`. */
Label nim_list(const int64_t *numbers, int count, int most);
/* What a column counts: 8, or 2^40. */
Label nim_place(int bit);
/* Each gives the reason for one thing in the picture, which must be there already. */
void nim_say_value(const Moment *moment, int64_t size, Text *text);
void nim_say_heap(const Moment *moment, int heap, Text *text);
void nim_say_column(const Moment *moment, int bit, Text *text);
void nim_say_sum(const Moment *moment, Text *text);
void nim_say_aim(const Moment *moment, Text *text);

/* questions.c */

void nim_foresee_carrying(const NimInput *game, const Nim *state, Question *question);
bool nim_ask(const Moment *settled, Question *question);

extern const Tutor nim_tutor;
extern const Game nim_game;

#endif
