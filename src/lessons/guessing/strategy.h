/*
 * What an algorithm would ask in any position, and not only in those of one game: the pictures draw
 * that as a tree, and the cheater looks ahead in it. The tree is never built: a node is a position,
 * and its children are the parts of its split.
 */
#ifndef LESSONS_GUESSING_STRATEGY_H
#define LESSONS_GUESSING_STRATEGY_H

#include "engine/trace.h"
#include "lessons/guessing/question.h"

enum { LIMITED_TABLE_MAX_N = 1000, COST_MAX_N = 500 };
#define COST_MAX_PRICE INT64_C(1000000000000000)

/*
 * A cell for each position holds the least that it can cost at worst, and its best first question.
 * With prices it matters where a range lies: the row is its low end and the column its high end.
 * Without them only its size does, which is the column, and the row is the noes left.
 */
typedef struct {
    const int64_t *prices;
    int rows, columns;
    int64_t **cost; /* [row][column]: C or M */
    int64_t **cut;  /* X, the x to ask about; or F, how many numbers a yes leaves */
    Stamp **stamp;
} Table;

/* Both from 1. With no noes left the row is 0, which the table does not have. */
typedef struct {
    int row, column;
} Slot;

static inline Slot table_slot(const Table *table, Position position)
{
    if (table->prices)
        return (Slot){(int)position.low, (int)position.high};
    return (Slot){(int)min_int64(position.noes, table->rows), (int)position_size(position)};
}

/* The lowest of the positions that share the slot. */
static inline Position slot_position(const Table *table, Slot slot)
{
    return table->prices ? (Position){slot.row, slot.column, .noes = NOES_UNLIMITED}
                         : (Position){1, slot.column, .noes = slot.row};
}

/* The least cost of a game that can be driven past its limit on noes. */
#define COST_BROKEN (INT64_MAX / 2)

typedef enum {
    BY_HALVES, /* heedless of any limit on noes */
    BY_THIRDS,
    BY_ALL_BITS,    /* the lowest first, even when one number is left */
    BY_NEEDED_BITS, /* the same, but only until then */
    BY_TABLE,
    BY_FEW_NOES, /* as the table of that game would, without one */
} GuessMethod;

typedef struct {
    GuessMethod method;
    int depth; /* the questions on the longest path of its tree */
    const Table *table;
} Strategy;

bool strategy_asks(const Strategy *strategy, Position position);
/* The question to ask, wherever strategy_asks(). */
Split strategy_split(const Strategy *strategy, Position position);
/* Where the game ends if the answers are true of this number. */
Position strategy_leaf(const Strategy *strategy, Position position, int64_t number);
/* The most that the rest of the game can cost. */
int64_t strategy_cost(const Strategy *strategy, Position position);
/* The same, if it goes on with this question. */
int64_t strategy_worst(const Strategy *strategy, const Split *question);

/* The most noes that halving can hear: each leaves the smaller half. */
int halving_noes(int64_t size);

/* The ways to answer so many questions with no more noes than allowed, counted up to n. */
int64_t count_ways(int64_t questions, int64_t noes, int64_t n);

/* M(noes, n) without a table, and so for any n: the least q with C(q,0) + … + C(q,noes) ≥ n. */
int64_t few_noes_questions(int64_t noes, int64_t n);

enum { NO_SECRET = 0 };      /* the cheater never chooses a number */
enum { COST_OF_A_LIE = -1 }; /* of an answer that no number fits */

typedef struct {
    int answer;                 /* an index into the split's parts */
    int64_t costs[MAX_ANSWERS]; /* to finish, after each answer */
} Reply;

/*
 * The cheater gives the answer after which the strategy's cost to finish is highest, the first on
 * a tie. It takes only a part that holds a number, so it is never caught in a lie.
 */
Reply responder_reply(int64_t secret, const Strategy *strategy, const Split *question);

#endif
