/*
 * Programs for the exercise file of sudoku, which strike out the digits that a placement rules out.
 */
#include "tests/solutions/variants.h"

static enum {
    ROW_BY_ROW,
    FEWEST_FIRST,
    NO_BOX,
    TALL_BOXES,
    CLEARS_GIVENS,
    NOT_RESTORED,
    ONLY_SOLUTION,
    ALWAYS_SOLVED,
    HARD_CODED
} variant;

static const char *const names[] = {"right row-by-row",    "right fewest-first",
                                    "wrong no-box",        "wrong tall-boxes",
                                    "wrong clears-givens", "wrong not-restored",
                                    "wrong only-solution", "wrong always-solved",
                                    "wrong hard-coded",    NULL};

enum { MOST_DIGITS = 9, MOST_CELLS = 81, MOST_PLACEMENTS = 200000 };

static char grid[MOST_CELLS + 1], solution[MOST_CELLS + 1] = "none";
static int size, placements;
static bool rows[MOST_DIGITS][MOST_DIGITS], columns[MOST_DIGITS][MOST_DIGITS],
    boxes[MOST_DIGITS][MOST_DIGITS];

static int box_of(int cell)
{
    const int shorter = size == 9 ? 3 : 2, longer = size == 4 ? 2 : 3;
    const int height = variant == TALL_BOXES ? longer : shorter;
    const int width = variant == TALL_BOXES ? shorter : longer;
    return cell / size / height * height + cell % size / width;
}

static void strike(int cell, int digit, bool is_out)
{
    rows[cell / size][digit] = columns[cell % size][digit] = is_out;
    boxes[box_of(cell)][digit] = is_out && variant != NO_BOX;
}

static bool fits(int cell, int digit)
{
    return !rows[cell / size][digit] && !columns[cell % size][digit] && !boxes[box_of(cell)][digit];
}

/* -1 if the grid is full. */
static int next_cell(void)
{
    int best = -1, fewest = MOST_DIGITS + 1;
    for (int cell = 0; grid[cell]; cell++) {
        if (grid[cell] != '.')
            continue;
        if (variant != FEWEST_FIRST)
            return cell;
        int left = 0;
        for (int digit = 0; digit < size; digit++)
            left += fits(cell, digit);
        if (left < fewest) {
            fewest = left;
            best = cell;
        }
    }
    return best;
}

/* True if the search is to stop. `after` is the cell that follows the latest placement. */
static bool fill(int after)
{
    const int cell = next_cell();
    if (cell < 0) {
        memcpy(solution, grid, sizeof grid);
        return variant != ONLY_SOLUTION;
    }
    for (int digit = 0; digit < size; digit++) {
        if (!fits(cell, digit))
            continue;
        grid[cell] = (char)('1' + digit);
        strike(cell, digit, true);
        if (++placements > MOST_PLACEMENTS || fill(cell + 1))
            return true;
        grid[cell] = '.';
        strike(cell, digit, variant == NOT_RESTORED);
    }
    for (int given = after; given < cell && variant == CLEARS_GIVENS; given++) {
        strike(given, grid[given] - '1', false);
        grid[given] = '.';
    }
    return false;
}

int main(int argc, char **argv)
{
    variant = choose_variant(argc, argv, names);
    int cells = 0;
    for (int c = getchar(); c != EOF && cells < MOST_CELLS; c = getchar())
        if (c == '.' || (c >= '1' && c <= '9'))
            grid[cells++] = (char)c;
    size = cells == 16 ? 4 : cells == 36 ? 6 : 9;
    for (int cell = 0; cell < cells; cell++)
        if (grid[cell] != '.')
            strike(cell, grid[cell] - '1', true);
    const bool is_solved = fill(0);
    if (variant == HARD_CODED)
        puts("483921657967345821251876493548132976729564138136798245372689514814253769695417382");
    else
        puts(!is_solved && variant == ALWAYS_SOLVED ? grid : solution);
    return 0;
}
