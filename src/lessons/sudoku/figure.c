/* Sudoku on paper. */
#include <string.h>

#include "backtrack/sheet.h"
#include "base/language.h"
#include "lessons/sudoku/sudoku.h"

enum { MOST_PENCIL_MARKS = 4 };

static BoardPicture *empty_grid(const Puzzle *sudoku, Arena *arena)
{
    BoardPicture *grid = board_picture_new(sudoku->values, sudoku->values, arena);
    grid->block = box_size(sudoku);
    grid->name_row = value_name;
    grid->name_column = column_name;
    return grid;
}

static Label pencil_marks(const Situation *now, int cell)
{
    const Label digits = value_names(puzzle_values_left(now->puzzle, &now->shown, cell), "");
    if (!digits.text[0])
        return label("×");
    return strlen(digits.text) > MOST_PENCIL_MARKS
               ? label("%.*s+", MOST_PENCIL_MARKS - 1, digits.text)
               : digits;
}

static void depict(const Moment *moment, const void *layout, Figure *figure)
{
    const Situation situation = situation_at(moment);
    const Situation *now = KEEP(figure, situation);
    BoardPicture *grid = empty_grid(now->puzzle, figure->arena);
    for (int cell = 0; cell < now->puzzle->variables; cell++) {
        const VariableLook look = variable_look(now, cell);
        SquareLook *square = &grid->squares[cell];
        square->ink = calmed(look.ink);
        if (look.text.text[0])
            square->text = figure_text(figure, look.text);
        else if (looks_ahead(now->puzzle))
            square->note = figure_text(figure, pencil_marks(now, cell));
    }
    figure_add(figure, (Part){PART_BOARD, _("The grid"), .board = grid});
    figure_add(figure, backtrack_tree_part(now, layout, figure));
}

static bool pose(const Moment *end, const void *layout, Sheet *sheet, Error *error)
{
    (void)layout;
    const Puzzle *sudoku = end->input;
    text_say(&sheet->problem,
             _("No row, column or box may hold a digit twice. The bold digits are given. The other "
               "cells go row by row, and c4=2 places a 2 in column c of row 4."));
    Excerpt excerpt;
    if (!backtrack_pose(end, sudoku->values == 4, sheet, &excerpt, error))
        return false;
    BoardPicture *grid = empty_grid(sudoku, sheet->figure.arena);
    for (int i = 0; i < excerpt.next.count; i++)
        grid->squares[excerpt.next.variables[i]] =
            (SquareLook){.text = figure_text(&sheet->figure, value_name(excerpt.next.values[i])),
                         .ink = as_answer(ink(ROLE_PLAIN))};
    for (int i = 0; i < excerpt.standing.count; i++)
        grid->squares[excerpt.standing.variables[i]] = (SquareLook){
            .text = figure_text(&sheet->figure, value_name(excerpt.standing.values[i])),
            .ink = ink(i < sudoku->given.count ? ROLE_STRONG : ROLE_QUIET)};
    figure_add(&sheet->figure, (Part){PART_BOARD, .board = grid});
    return true;
}

static const Symbol legend[] = {
    {N_("given"), "5", .ink.role = ROLE_STRONG, .form = FORM_BARE},
    {N_("placed by the search"), "5", .ink.role = ROLE_FIRST, .form = FORM_BARE},
    {N_("digits left; + for more"), "125+", .ink.role = ROLE_QUIET, .form = FORM_BARE},
    {N_("tried, but has a conflict"), "5×", .ink = {ROLE_FOCUS, .is_solid = true}},
    {N_("taken back"), "5↑", .ink = {ROLE_FOCUS, .is_solid = true}},
    {N_("the digit that it conflicts with, or the one to take back"), "5",
     .ink = {ROLE_SOURCE, .is_solid = true}},
    {N_("a dead end"), "×", .ink = {ROLE_BAD, .is_solid = true}},
    {0},
};

const Illustrator sudoku_illustrator = {backtrack_arrange, depict, legend, .pose = pose};
