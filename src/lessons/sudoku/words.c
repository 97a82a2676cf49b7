#include "base/language.h"
#include "lessons/sudoku/sudoku.h"

Label sudoku_column_name(int column)
{
    return label("%c", 'a' + column);
}

static Label name_cell(const Puzzle *sudoku, int cell)
{
    const Point place = cell_place(sudoku, cell);
    return label("%s%d", sudoku_column_name(place.x).text, place.y + 1);
}

static void say_problem(const Puzzle *sudoku, Text *text)
{
    text_say(text,
             sudoku->finds_all
                 ? _("In how many ways can each row, column and box get the digits 1 to %d?")
                 : _("Can each row, column and box get the digits 1 to %d, once each?"),
             sudoku->values);
}

static void say_conflict(const Puzzle *sudoku, Choice choice, Choice earlier, Text *text)
{
    const Unit unit = shared_unit(sudoku, choice.variable, earlier.variable);
    text_say(text,
             unit == UNIT_ROW      ? _("%s cannot hold %d, since its row has that digit at %s.")
             : unit == UNIT_COLUMN ? _("%s cannot hold %d, since its column has that digit at %s.")
                                   : _("%s cannot hold %d, since its box has that digit at %s."),
             name_cell(sudoku, choice.variable).text, choice.value + 1,
             name_cell(sudoku, earlier.variable).text);
}

const PuzzleWords sudoku_words = {
    name_cell,
    say_problem,
    say_conflict,
    .sentences =
        {
            [SAY_PLAN_PLAIN] =
                N_("We fill the cells row by row, and at a dead end take the latest digit back."),
            [SAY_PLACED] = N_("Nothing in its row, column or box rules out %s, so we write it in."),
            [SAY_WHAT_NEXT] = N_("Does that leave a digit for %s?"),
            [SAY_ALL_RULED_OUT] =
                N_("Every digit is in the row, column or box of %s already: a dead end."),
            [SAY_PICKED] = N_("%s comes next, as the first cell with the fewest digits left: %s."),
            [SAY_FIRST_LEFT] = N_("%s gets %s, the first of its digits that is still left."),
            [SAY_WIPED_OUT] = N_("%s has no digit left, so %s cannot lead to a solution."),
            [SAY_SOLVED] = N_("Every cell is filled, and no row, column or box has a digit twice."),
            [ASK_WIPES_OUT] =
                N_("The search places %s next. Will some cell then have no digit left?"),
            [ASK_PICK] = N_("Which cell does the search fill next? Name it as in c4."),
            [ASK_VALUE] = N_("Which digit goes in %s? For any other cell, type as in c4=2."),
            [WHY_LEFT] = N_("%s is empty. Its row, column and box leave it these digits: %s."),
        },
};
