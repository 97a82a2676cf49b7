/* Random grids. Each comes from another by changes that keep the rule. */
#include "lessons/sudoku/sudoku.h"

/* An order of the rows, or of the columns, in which those of one box stay together. */
static void shuffle_lines(int *lines, int side, int per_box, Random *random)
{
    int boxes[SUDOKU_MAX_SIDE] = {0};
    random_permutation(random, boxes, (size_t)(side / per_box));
    for (int first = 0; first < side; first += per_box) {
        random_permutation(random, &lines[first], (size_t)per_box);
        for (int i = first; i < first + per_box; i++)
            lines[i] += boxes[first / per_box] * per_box;
    }
}

static void set_disguised(Invention *invention, const Puzzle *sudoku)
{
    const int side = sudoku->values;
    int rows[SUDOKU_MAX_SIDE] = {0};
    int columns[SUDOKU_MAX_SIDE] = {0};
    int digits[SUDOKU_MAX_SIDE] = {0};
    shuffle_lines(rows, side, box_size(sudoku).height, &invention->random);
    shuffle_lines(columns, side, box_size(sudoku).width, &invention->random);
    random_permutation(&invention->random, digits, (size_t)side);
    Text grid = text_new(invention->keys.arena);
    for (int cell = 0; cell < sudoku->variables; cell++) {
        const Point to = cell_place(sudoku, cell);
        const int index = assignment_find(&sudoku->given, rows[to.y] * side + columns[to.x]);
        text_add(&grid, "%s%c", cell > 0 && to.x == 0 ? "/" : "",
                 index < sudoku->given.count ? '1' + digits[sudoku->given.values[index]] : '.');
    }
    invention_set(invention, "grid", grid.chars);
}

/* A cell of a full grid is left out if the others still force it, so there is one solution. */
void sudoku_invent(Invention *invention)
{
    Puzzle sudoku = sudoku_empty(SUDOKU_MAX_SIDE);
    int cells[PUZZLE_MAX_VARIABLES] = {0};
    random_permutation(&invention->random, cells, (size_t)sudoku.variables);
    Assignment *given = &sudoku.given;
    for (int i = 0; i < sudoku.variables; i++) {
        const Point at = cell_place(&sudoku, cells[i]);
        assignment_add(given, (Choice){cells[i], (at.x + 3 * at.y + at.y / 3) % SUDOKU_MAX_SIDE});
    }
    for (int i = given->count - 1; i >= 0; i--) {
        const Choice choice = choice_at(given, i);
        given->count--;
        given->variables[i] = given->variables[given->count];
        given->values[i] = given->values[given->count];
        if (puzzle_count_left(&sudoku, given, choice.variable) > 1)
            assignment_add(given, choice);
    }
    set_disguised(invention, &sudoku);
}

void sudoku_vary(Invention *invention)
{
    set_disguised(invention, invention->model);
}
