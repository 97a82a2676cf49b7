/* A row of a canvas, cut into pieces that can each be put on the grid in one way. */
#ifndef UI_PRINT_PIECES_H
#define UI_PRINT_PIECES_H

#include "ui/print/paint.h"
#include "ui/print/shapes.h"

/* viewer.html knows these by their numbers. */
typedef enum {
    PIECE_LETTERS, /* one character in each cell */
    PIECE_SHAPE,   /* one character that has a shape, in every cell */
    PIECE_GLYPH,   /* one character that is wide or has marks, in the middle */
    PIECE_WORD,    /* right-to-left text, which the viewer must order and join; fitted as a whole */
} PieceKind;

typedef struct {
    PieceKind kind;
    int x, width; /* in cells */
    int paint;
    const char *text;
} Piece;

typedef struct {
    Piece *items;
    size_t count;
} Pieces;

/* They last as long as the canvas. Bare paper has none. */
Pieces pieces_of_row(const Canvas *canvas, int y, Theme theme);

#endif
