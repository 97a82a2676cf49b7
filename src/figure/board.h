/* A board of squares, on paper. */
#ifndef FIGURE_BOARD_H
#define FIGURE_BOARD_H

#include "figure/ink.h"

typedef enum {
    SIGN_NONE,
    SIGN_CROSS,
    SIGN_RING,
    SIGN_QUEEN,
    SIGN_DOT,
    SIGN_STRIKE,
    SIGN_DISC
} Sign;

typedef struct {
    Sign sign;
    const char *text; /* optional: in place of a sign */
    const char *note; /* optional: small, in the corner */
    Ink ink;
    bool is_hollow; /* a queen that is gone */
} SquareLook;

/* A line from the middle of one square to that of another: an attack, or a winning line. */
typedef struct {
    Point from, to;
    Pen pen;
} Ray;

typedef struct {
    int rows, columns;
    SquareLook *squares; /* row by row */
    bool is_chequered;
    Size block;                 /* optional: heavier lines part blocks of so many squares */
    Label (*name_row)(int row); /* both optional */
    Label (*name_column)(int column);
    Ray *rays;
    size_t ray_count;
} BoardPicture;

BoardPicture *board_picture_new(int rows, int columns, Arena *arena);

static inline SquareLook *board_square(const BoardPicture *board, int row, int column)
{
    return &board->squares[row * board->columns + column];
}

#endif
