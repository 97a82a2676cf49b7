/* A canvas as plain text or as SVG, and the parts that such an SVG is made of. */
#ifndef UI_PRINT_CELLS_H
#define UI_PRINT_CELLS_H

#include "ui/canvas/theme.h"

/* One line a row, without trailing blanks. */
void canvas_to_plain(const Canvas *canvas, Text *text);

/* For a slide. The title and the description are for those who cannot see it. */
void canvas_to_svg(const Canvas *canvas, Theme theme, const char *title, const char *description,
                   Text *svg);

/* As the content of an XML or HTML element. What XML forbids becomes a replacement mark. */
void add_escaped(Text *markup, const char *string);

/* A theme's styles as colours for a file, which has no terminal to supply them. */
typedef uint32_t Colour; /* 0xRRGGBB */
#define PRI_COLOUR "#%06" PRIx32

typedef struct {
    Colour text, back;
    bool has_back; /* other than the paper */
    bool is_bold;
} Paint;

/* Cells with the same number, which is below PAINT_COUNT, look alike in every theme. */
enum { PAINT_COUNT = GROUND_COUNT * 2 * ROLE_COUNT, PAINT_PAPER = 0 };
int paint_number(const Cell *cell);

Paint paint_of(int number, Theme theme, bool is_dark);

/* Lines, blocks and dots as outlines, because no font can be trusted to make them meet. */
enum { CELL_WIDTH = 12, CELL_HEIGHT = 24, CELL_BASELINE = 19 };

bool has_shape(Rune rune);

/* Adds an SVG path element that draws the rune in `count` cells from the origin. */
void add_shape(Text *svg, Rune rune, int count);

/* A row is cut into pieces that each go on the grid in one way. */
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
