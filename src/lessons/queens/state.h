/* n queens by backtracking: columns from the left, rows from the top. */
#ifndef LESSONS_QUEENS_STATE_H
#define LESSONS_QUEENS_STATE_H

#include "base/text.h"
#include "engine/trace.h"

enum { QUEENS_MAX = 26, QUEENS_MAX_FOR_ALL = 14 };

typedef enum {
    QUEENS_START,
    QUEENS_ATTACKED,  /* a square is tried in vain */
    QUEENS_PLACE,     /* a square is tried, and gets a queen */
    QUEENS_DEAD_END,  /* a column has no row left to try */
    QUEENS_TAKE_BACK, /* so the queen before it comes off */
    QUEENS_SOLUTION,
    QUEENS_DONE,
    QUEENS_PLAY,  /* no step: a position of a game */
    QUEENS_POSED, /* no step: a square is about to be tried, and nothing says how it will fare */
} QueensKind;

/* Both count from 0. */
typedef struct {
    int column, row;
} Square;

/* One queen in each of the first `count` columns. */
typedef struct {
    int count;
    uint8_t rows[QUEENS_MAX];
} Placement;

typedef struct {
    int n;
    bool finds_all;
    Placement given; /* a player's queens, which the search is to complete */
} QueensInput;

/* The square that is being tried is not here: it is the step's subject. */
typedef struct {
    Placement standing;
    Placement first; /* the first solution; empty until there is one */
    int64_t tested, placed, solutions;
} Queens;

extern const struct Game queens_game;
extern const struct Tutor queens_tutor;

void queens_run(Trace *trace, const void *input);
void queens_narrate(const Moment *moment, Text *text);

enum { NO_ATTACKER = -1 };

/* The column of the nearest queen to the left of the square that attacks it. */
int queens_attacker(const Placement *queens, Square square);

/* The first safe row of the next column from `row` on, or n if there is none. */
int queens_next_row(const Placement *queens, int row, int n);

static inline Square queen_in(const Placement *queens, int column)
{
    return (Square){column, queens->rows[column]};
}

static inline Subject queens_subject(Square square)
{
    return (Subject)square.column * QUEENS_MAX + (Subject)square.row + 1;
}

static inline Square queens_square(Subject subject)
{
    return (Square){(int)((subject - 1) / QUEENS_MAX), (int)((subject - 1) % QUEENS_MAX)};
}

/* A node of a small tree that is not on the board: past the squares, a digit for each queen. */
#define QUEENS_ROOT ((Subject)QUEENS_MAX * QUEENS_MAX + 1)

static inline Subject queens_node_subject(const Placement *node)
{
    Subject digits = 0;
    for (int column = node->count - 1; column >= 0; column--)
        digits = digits * (QUEENS_MAX + 1) + node->rows[column] + 1;
    return QUEENS_ROOT + digits;
}

static inline Placement queens_node(Subject subject)
{
    Placement node = {0};
    for (Subject digits = subject - QUEENS_ROOT; digits > 0; digits /= QUEENS_MAX + 1)
        node.rows[node.count++] = (uint8_t)(digits % (QUEENS_MAX + 1) - 1);
    return node;
}

static inline char column_letter(int column)
{
    return (char)('a' + column);
}

static inline Label square_name(Square square)
{
    return label("%c%d", column_letter(square.column), square.row + 1);
}

#endif
