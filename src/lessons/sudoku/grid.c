/* The one rule of sudoku, and its grids as people write them. */
#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "lessons/sudoku/sudoku.h"

enum { MOST_PLACEMENTS = 10000000 };

static bool conflict(const Puzzle *sudoku, Choice a, Choice b)
{
    return a.value == b.value && shared_unit(sudoku, a.variable, b.variable) != UNIT_NONE;
}

Puzzle sudoku_empty(int side)
{
    return (Puzzle){side * side, side, conflict, &sudoku_words, .most_placements = MOST_PLACEMENTS};
}

/* What may stand between cells: separators, and rules drawn in ASCII or with box characters. */
static bool is_decoration(Rune rune)
{
    return rune < 0x80 ? is_separator((char)rune) || strchr("/|+-=", (int)rune)
                       : rune >= U'─' && rune <= U'╿';
}

/* Dashes are rules, unless nothing else marks an empty cell and they make up a whole grid. */
static bool has_dashes_for_blanks(const char *grid)
{
    int cells = 0;
    for (const char *at = grid; *at; at++)
        cells += is_digit(*at) || *at == '-';
    return !strpbrk(grid, "._0+") && !strstr(grid, "·") &&
           (cells == 4 * 4 || cells == 6 * 6 || cells == 9 * 9);
}

/* How a grid was cut into lines, or by slashes. */
typedef struct {
    int lengths[SUDOKU_MAX_SIDE + 1];
    int count;
} Rows;

static bool refuse_size(const Rows *rows, int cells, Error *error)
{
    const int side = rows->count;
    const bool is_nearly_square =
        (side == 4 || side == 6 || side == 9) && abs(side * side - cells) < side;
    for (int row = 0; is_nearly_square && row < side; row++)
        if (rows->lengths[row] != side)
            return fail_key(error, "grid",
                            PLURAL("row %d of the grid has %d cell; each needs %d",
                                   "row %d of the grid has %d cells; each needs %d",
                                   rows->lengths[row]),
                            row + 1, rows->lengths[row], side);
    return fail_key(error, "grid",
                    PLURAL("the grid has %d cell; it needs 16, 36 or 81, with . for an empty one",
                           "the grid has %d cells; it needs 16, 36 or 81, with . for an empty one",
                           cells),
                    cells);
}

bool sudoku_read(const char *grid, Puzzle *sudoku, Error *error)
{
    int digits[PUZZLE_MAX_VARIABLES];
    int count = 0;
    Rows rows = {0};
    bool begins_row = true;
    const Rune blank = has_dashes_for_blanks(grid) ? '-' : '.';
    for (const char *at = grid; *at;) {
        const char *start = at;
        const Rune rune = utf8_next(&at);
        const bool is_empty = rune == blank || rune == '_' || rune == U'·';
        begins_row |= rune == '\n' || rune == '/';
        if (!is_empty && is_decoration(rune))
            continue;
        if (!is_empty && !is_digit(*start))
            return fail_key(
                error, "grid",
                _("the grid has %s in it; a cell is a digit, or . _ or 0 if it is empty"),
                span_quote(span_between(start, at)).text);
        if (count < PUZZLE_MAX_VARIABLES)
            digits[count] = is_empty ? 0 : *start - '0';
        count++;
        rows.count = min_int(rows.count + begins_row, (int)COUNT_OF(rows.lengths));
        rows.lengths[rows.count - 1]++;
        begins_row = false;
    }
    const int side = count == 4 * 4 ? 4 : count == 6 * 6 ? 6 : SUDOKU_MAX_SIDE;
    if (count != side * side)
        return refuse_size(&rows, count, error);
    *sudoku = sudoku_empty(side);
    for (int cell = 0; cell < count; cell++) {
        if (digits[cell] > side)
            return fail_key(error, "grid",
                            _("%s holds %d, but the digits of this grid go up to %d"),
                            variable_name(sudoku, cell).text, digits[cell], side);
        if (digits[cell] > 0 &&
            !backtrack_give(sudoku, (Choice){cell, digits[cell] - 1}, "grid", error))
            return false;
    }
    return true;
}
