#include "base/language.h"
#include "lessons/sudoku/sudoku.h"

/*
 * Like a square of a chessboard, but from the top: "c4". Every picture measures all the names, so
 * they are made without printf().
 */
static Label name_cell(const Puzzle *sudoku, int cell)
{
    const Point place = cell_place(sudoku, cell);
    return (Label){{(char)('a' + place.x), (char)('1' + place.y)}};
}

void sudoku_state_problem(const void *input, Text *text)
{
    const Puzzle *sudoku = input;
    text_say(text,
             sudoku->finds_all
                 ? _("Count the ways to give each row, column and box the digits 1 to %d.")
                 : _("Fill the grid so that each row, column and box has the digits 1 to %d."),
             sudoku->values);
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
             unit == UNIT_ROW      ? _("%s cannot be %d, because its row has that digit at %s.")
             : unit == UNIT_COLUMN ? _("%s cannot be %d, because its column has that digit at %s.")
                                   : _("%s cannot be %d, because its box has that digit at %s."),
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
                N_("We fill the cells row by row. At a dead end, we take the latest digit back."),
            [SAY_PLACED] =
                N_("We write %s, because that digit is not yet in its row, column or box."),
            [SAY_WHAT_NEXT] = N_("The next empty cell is %s."),
            [SAY_ALL_RULED_OUT] =
                N_("Every digit is in the row, column or box of %s already: a dead end."),
            [SAY_PICKED] = N_("Cell %s is next, because it has the fewest digits left: only %s."),
            [SAY_FIRST_LEFT] = N_("%s gets %s, the first of its digits that is still left."),
            [SAY_WIPED_OUT] = N_("%s has no digit left, so %s cannot lead to a solution."),
            [SAY_SOLVED] = N_("Every cell is filled, and no row, column or box has a digit twice."),
            [SAY_ALL_TRIED] = N_("Every allowed digit for %s has been tried: a dead end."),
            [SAY_GO_ON] = N_("In %s, we try the digit %s next."),
            [SAY_NO_VALUE_LEFT] = N_("That was the last digit for %s."),
            [ASK_WIPES_OUT] =
                N_("The search places %s next. Will some cell then have no digit left?"),
            [ASK_PICK] = N_("Which cell should the search fill next? Type it like c4."),
            [ASK_VALUE] = N_("Which digit goes in %s? For another cell, type it like c4=2."),
            [ASK_PLACEMENT] = N_("Which digit does the search write in %s now?"),
            [ASK_GOES_BACK] = N_("The search is at %s. Must it go back to an earlier cell now?"),
            [ASK_TAKEN_BACK] = N_("Which digit does the search take back?"),
            [ASK_RESUMPTION] =
                N_("The search goes back as far as it must. What does it write next?"),
            [ASK_TESTS] =
                N_("How many digits does it test, up to and including placement number %s?"),
            [ASK_FIRST_VALUES] = N_("Which digits does it write first, in order? "
                                    "Include any that it takes back."),
            [WHY_LEFT] = N_("%s is empty. Its row, column and box leave it these digits: %s."),
            [TELL_STUCK] = N_("Cell %s has no digit left to try."),
            [CAPTION_TREE] = N_("search tree: digits tried"),
            [CAPTION_VALUES_LEFT] = N_("digits left"),
        },
};
