#include "lessons/queens/words.h"

#include "backtrack/lesson.h"
#include "base/language.h"
#include "input/list.h"

Label square_name(Choice square)
{
    return label("%s%d", column_name(square.variable).text, square.value + 1);
}

static Label name_variable(const Puzzle *puzzle, int column)
{
    (void)puzzle;
    return column_name(column);
}

void queens_state_problem(const void *input, Text *text)
{
    const Puzzle *puzzle = input;
    const int n = puzzle->variables;
    text_say(text,
             puzzle->finds_all
                 ? PLURAL("Count the ways to put %d queen on the board.",
                          "Count the ways to place %d queens, no two on a row, column or diagonal.",
                          n)
                 : PLURAL("Put %d queen on the board.",
                          "Place %d queens so that no two share a row, a column or a diagonal.", n),
             n);
}

static void say_problem(const Puzzle *puzzle, Text *text)
{
    const int n = puzzle->variables;
    text_say(text,
             puzzle->finds_all
                 ? PLURAL("In how many ways can %d queen stand on %d × %d squares?",
                          "In how many ways can %d queens stand on %d × %d squares with no two on "
                          "a row, column or diagonal?",
                          n)
                 : PLURAL("Can %d queen stand on %d × %d squares?",
                          "Can %d queens stand on %d × %d squares with no two on a row, column or "
                          "diagonal?",
                          n),
             n, n, n);
}

static void say_conflict(const Puzzle *puzzle, Choice square, Choice queen, Text *text)
{
    (void)puzzle;
    text_say(text,
             queen.value == square.value ? _("%s is attacked along its row by the queen on %s.")
                                         : _("%s is attacked along a diagonal by the queen on %s."),
             square_name(square).text, square_name(queen).text);
}

/* A solution is spelt out, since a large board does not fit the screen. */
static void say_done(const Moment *end, Text *text)
{
    const Puzzle *puzzle = end->input;
    const BacktrackState *state = end->frame;
    Text rows = text_new(text->arena);
    backtrack_write_solution(end, " ", &rows);
    if (state->solutions == 0 && puzzle->given.count > 0)
        text_say(text,
                 _("Every branch came to a dead end, so the given queens allow no solution."));
    else if (state->solutions == 0)
        text_say(text, _("Every branch came to a dead end, so there is no solution for n = %d."),
                 puzzle->variables);
    else if (puzzle->finds_all)
        text_say(text,
                 PLURAL("The search found %s solution, which the board shows.",
                        "The search found %s solutions; the board shows the first.",
                        state->solutions),
                 label_grouped(state->solutions).text);
    else
        text_say(text, _("The solution has the rows %s."), rows.chars);
    text_say(text, _("Squares tested: %s; queens placed: %s; taken back: %s."),
             label_grouped(state->tested).text, label_grouped(state->placed).text,
             label_grouped(count_taken_back(puzzle, state)).text);
}

static bool read_row(const Puzzle *puzzle, const char *typed, Choice *square, Error *error)
{
    const Label column = column_name(square->variable);
    const bool names_column = is_letter(typed[0]) && is_digit(typed[1]);
    if (names_column && to_lower(typed[0]) != column.text[0])
        return fail(
            error,
            puzzle->strategy == STRATEGY_FEWEST
                ? _("the column with the fewest safe rows comes next, so choose a row of column %s")
                : _("the columns are filled from the left, so choose a row of column %s"),
            column.text);
    int64_t row;
    if (!read_number(span_of(typed + names_column), NULL, (Range){1, puzzle->values}, &row, error))
        return fail(error, _("%s is not a row; they go from 1 to %d"),
                    span_quote(span_of(typed)).text, puzzle->values);
    square->value = (int)row - 1;
    return true;
}

static const PuzzleWords from_the_left = {
    name_variable,
    say_problem,
    say_conflict,
    {
        [SAY_PLAN_PLAIN] = N_("Each column needs one, so we fill them from the left."),
        [SAY_PLAN_FORWARD] = N_("We count the safe rows of every column."),
        [SAY_PLAN_FEWEST] = N_("We always fill the column with the fewest safe rows."),
        [SAY_PLACED_FIRST] = N_("The board is empty, so %s is safe and gets a queen."),
        [SAY_PLACED] = N_("No queen to the left attacks %s, so it gets a queen."),
        [SAY_WHAT_NEXT] = N_("Next is column %s."),
        [SAY_WAS_LAST] = N_("That was the last column."),
        [SAY_HOPELESS] = N_("So we skip this square, and all that would follow from it."),
        [SAY_HOPELESS_AT_LAST] = N_("So we skip this square."),
        [SAY_ALL_RULED_OUT] = N_("All the squares of column %s are attacked: a dead end."),
        [SAY_ALL_TRIED] = N_("Every safe row of column %s has been tried: a dead end."),
        [SAY_GO_BACK] = N_("So we must go back and move the latest queen, on %s."),
        [SAY_EXHAUSTED] =
            N_("Column %s has no row left, and no earlier queen can move: the search is over."),
        [SAY_TAKEN_BACK] =
            N_("Every way to continue with a queen on %s has been tried, so we take it back."),
        [SAY_GO_ON] = N_("In column %s, we try row %s next."),
        [SAY_NO_VALUE_LEFT] = N_("That was the last row of column %s."),
        [SAY_PICKED] = N_("Column %s is next, because it has the fewest safe rows: only %s."),
        [SAY_FIRST_LEFT] =
            N_("Column %s gets a queen in row %s, the first safe one that is still left."),
        [SAY_WIPED_OUT] = N_("Column %s has no safe row left, so the queen on %s cannot stay."),
        [SAY_SOLVED] = N_("Every column has a queen, and none attacks another."),
        [ASK_WIPES_OUT] = N_("The next queen goes on %s. Will some column then have no safe row?"),
        [ASK_PICK] = N_("Which column should the search fill next? Type its letter."),
        [ASK_VALUE] = N_("The next queen goes in column %s. In which row?"),
        [ASK_PLACEMENT] = N_("In which row of column %s does the search put a queen now?"),
        [ASK_GOES_BACK] =
            N_("The search is in column %s. Must it go back to an earlier column now?"),
        [ASK_TAKEN_BACK] = N_("Which queen does the search take back?"),
        [ASK_RESUMPTION] =
            N_("The search goes back as far as it must. Which square gets the next queen?"),
        [ASK_TESTS] =
            N_("How many squares does it test, up to and including that of queen number %s?"),
        [ASK_PLACEMENTS] =
            N_("How many queens does it place until it has %s of its own on the board together?"),
        [ASK_FIRST_VALUES] = N_("In which rows does it put its first queens, in order? Include "
                                "any that it takes back."),
        [TELL_PLACED] = N_("You put a queen on %s."),
        [TELL_TAKEN_BACK] = N_("The queen on %s was just taken back."),
        [TELL_STUCK] = N_("Column %s has no row left to try."),
        [WHY_GIVEN] = N_("The queen on %s is given, so the search never moves it."),
        [WHY_STANDS] = N_("%s has a queen, since it is the first square of its column that is "
                          "safe and has not been taken back."),
        [WHY_TAKEN_BACK] = N_("%s was safe and had a queen. It was taken back when every way to "
                              "continue from it had been tried."),
        [WHY_PASSED_BY] = N_("No queen to the left attacks %s, but %s comes first in this column."),
        [WHY_ALLOWED] = N_("No queen on the board attacks %s."),
        [WHY_NONE_STUCK] = N_("With a queen on %s, every empty column still has a safe row."),
        [WHY_LEFT] = N_("Column %s has no queen yet. Its safe rows: %s."),
        [WHY_ROOT] =
            N_("The root of the tree is the empty board. Each branch is a row of column a."),
        [SHEET_PLAIN] = N_("It fills the columns from the left, and in each it tries the rows from "
                           "the top. When a column has no safe row left, it takes back the latest "
                           "queen, and tries that queen's next row."),
        [SHEET_FORWARD] = N_("It fills the columns from the left, and in each it tries the safe "
                             "rows from the top. A queen that leaves any column without a safe row "
                             "counts, but is taken back at once. When a column has no row left, it "
                             "takes back the latest queen, and tries that queen's next row."),
        [SHEET_FEWEST] = N_(
            "It always fills the column with the fewest safe rows, the leftmost if several have as "
            "few, and tries those rows from the top. A queen that leaves any column without a safe "
            "row "
            "counts, but is taken back at once. When a column has no row left, it takes back the "
            "latest queen, and tries that queen's next row."),
        [SHEET_JUST_PLACED] = N_("It has just put a queen on %s."),
        [SHEET_FIRST_PLACEMENTS] =
            N_("Which squares get a queen, in order? Stop after %s, or when the search ends."),
        [SHEET_NEXT_PLACEMENTS] = N_("Which squares get a queen next, in order? Stop after %s."),
        [SHEET_IS_NEXT] = N_("%s is the next safe square."),
        [SHEET_RETREAT] = N_("Which queen, if any, is the first to be taken back?"),
        [SHEET_STUCK] = N_("With a queen there, column %s has no safe row."),
        [SHEET_NEVER_STUCK] = N_("Every column has a safe row when the search comes to it."),
        [SHEET_TESTS] =
            N_("How many squares does the search test to place all the queens of question a)?"),
        [SHEET_TESTS_ADDED] =
            N_("Squares that get a queen: %s. Squares that are found attacked: %s."),
        [SHEET_LEFT] = N_("Before the search continues, which rows of column %s are safe?"),
        [SHEET_SOLUTION] =
            N_("What is the first solution, if there is one? Give the queens' rows from the left."),
        [SHEET_SOLVED] = N_("No two of these share a row or a diagonal, and every earlier choice "
                            "ends at a dead end."),
        [SHEET_UNSOLVED] = N_("Every row of the first column ends at a dead end."),
        [CAPTION_TREE] = N_("search tree: the rows tried"),
    },
    square_name,
    say_done,
    read_row,
};

const PuzzleWords *queens_words(bool is_in_order, Arena *arena)
{
    if (is_in_order)
        return &from_the_left;
    PuzzleWords *words = NEW(arena, PuzzleWords, 1);
    *words = from_the_left;
    words->sentences[SAY_PLACED] = N_("No queen on the board attacks %s, so it gets a queen.");
    words->sentences[WHY_PASSED_BY] =
        N_("No earlier queen attacks %s, but %s comes first in this column.");
    words->sentences[WHY_ROOT] = NULL;
    return words;
}
