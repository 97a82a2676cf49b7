/* A theme's styles as colours for a file, which has no terminal to supply them. */
#ifndef UI_PRINT_PAINT_H
#define UI_PRINT_PAINT_H

#include "ui/canvas/theme.h"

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

#endif
