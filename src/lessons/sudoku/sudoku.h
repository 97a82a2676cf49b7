/* Sudoku as a puzzle. A variable is a cell, counted row by row, and its value is a digit. */
#ifndef LESSONS_SUDOKU_SUDOKU_H
#define LESSONS_SUDOKU_SUDOKU_H

#include "backtrack/figure.h"
#include "backtrack/lesson.h"

enum { SUDOKU_MAX_SIDE = 9 };

static inline Point cell_place(const Puzzle *sudoku, int cell)
{
    return (Point){cell % sudoku->values, cell / sudoku->values};
}

static inline Size box_size(const Puzzle *sudoku)
{
    return (Size){sudoku->values == 4 ? 2 : 3, sudoku->values == 9 ? 3 : 2};
}

typedef enum { UNIT_NONE, UNIT_ROW, UNIT_COLUMN, UNIT_BOX } Unit;

bool cells_share(const Puzzle *sudoku, Unit unit, int a, int b);
/* The first that they share. */
Unit shared_unit(const Puzzle *sudoku, int a, int b);

Puzzle sudoku_empty(int side);
bool sudoku_read(const char *grid, Puzzle *sudoku, Error *error);

void sudoku_state_problem(const void *input, Text *text);
void sudoku_invent(Invention *invention);
void sudoku_vary(Invention *invention);

extern const PuzzleWords sudoku_words;
extern const Illustrator sudoku_illustrator;

#endif
