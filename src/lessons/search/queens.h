/* n queens by backtracking: columns from the left, rows from the top. */
#ifndef LESSONS_SEARCH_QUEENS_H
#define LESSONS_SEARCH_QUEENS_H

#include "base/text.h"
#include "run/trace.h"

enum { QUEENS_MAX = 26, QUEENS_MAX_FOR_ALL = 14 };

typedef enum {
    QUEENS_START,
    QUEENS_ATTACKED,  /* a square is tried in vain */
    QUEENS_PLACE,     /* a square is tried, and gets a queen */
    QUEENS_DEAD_END,  /* a column has no row left to try */
    QUEENS_TAKE_BACK, /* so the queen before it comes off */
    QUEENS_SOLUTION,
    QUEENS_DONE,
    QUEENS_PLAY, /* no step: a position of a game */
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

void queens_run(Trace *trace, const void *input);
void queens_narrate(const Moment *moment, Text *text);

enum { NO_ATTACKER = -1 };

/* The column of the nearest queen to the left of the square that attacks it. */
int queens_attacker(const Placement *queens, Square square);

/* One move: the first safe row of the next column from `row` on, or n if there is none. */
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

static inline char column_letter(int column)
{
    return (char)('a' + column);
}

static inline Label square_name(Square square)
{
    return label("%c%d", column_letter(square.column), square.row + 1);
}

#endif
