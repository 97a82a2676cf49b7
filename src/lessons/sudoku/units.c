/* The rows, columns and boxes. */
#include "lessons/sudoku/sudoku.h"

bool cells_share(const Puzzle *sudoku, Unit unit, int a, int b)
{
    const Point p = cell_place(sudoku, a);
    const Point q = cell_place(sudoku, b);
    const Size box = box_size(sudoku);
    if (unit == UNIT_BOX)
        return p.x / box.width == q.x / box.width && p.y / box.height == q.y / box.height;
    return unit == UNIT_ROW ? p.y == q.y : unit == UNIT_COLUMN && p.x == q.x;
}

Unit shared_unit(const Puzzle *sudoku, int a, int b)
{
    for (Unit unit = UNIT_ROW; unit <= UNIT_BOX; unit++)
        if (cells_share(sudoku, unit, a, b))
            return unit;
    return UNIT_NONE;
}
