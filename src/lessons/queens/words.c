#include "lessons/queens/words.h"

#include "base/language.h"
#include "input/list.h"

Label column_name(int column)
{
    return label("%c", 'a' + column);
}

Label square_name(Choice square)
{
    return label("%s%d", column_name(square.variable).text, square.value + 1);
}

static void say_start(const Puzzle *puzzle, Text *text)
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
    text_say(text, _("Each column needs one, so we fill them from the left."));
}

static void say_conflict(Choice square, Choice queen, Text *text)
{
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
    for (int i = 0; i < state->first.count; i++)
        text_say(&rows, "%d", state->first.values[i] + 1);
    if (state->solutions == 0)
        text_say(text, _("Every branch came to a dead end, so there is no solution for n = %d."),
                 puzzle->variables);
    else if (puzzle->finds_all)
        text_say(text,
                 PLURAL("The whole tree holds %s solution, which the board shows.",
                        "The whole tree holds %s solutions; the board shows the first.",
                        state->solutions),
                 label_grouped(state->solutions).text);
    else
        text_say(text, _("The solution has the rows %s."), rows.chars);
    text_say(text, _("Squares tested: %s; queens placed: %s; taken back: %s."),
             label_grouped(state->tested).text, label_grouped(state->placed).text,
             label_grouped(state->placed - state->standing.count).text);
}

static bool read_row(const Puzzle *puzzle, const char *typed, Choice *square, Error *error)
{
    const Label column = column_name(square->variable);
    if (is_letter(typed[0]) && is_digit(typed[1]) && to_lower(*typed++) != column.text[0])
        return fail(error, _("the columns are filled from the left, so choose a row of column %s"),
                    column.text);
    int64_t row;
    if (!read_number(span_of(typed), "the row", (Range){1, puzzle->values}, &row, error))
        return false;
    square->value = (int)row - 1;
    return true;
}

const PuzzleWords queens_words = {
    column_name,
    square_name,
    say_start,
    say_conflict,
    say_done,
    read_row,
    {
        [SAY_PLACED_FIRST] = N_("The board is empty, so %s is safe and gets a queen."),
        [SAY_PLACED] = N_("No queen to the left attacks %s, so it gets a queen."),
        [SAY_WHAT_NEXT] = N_("Does that leave a safe row in column %s?"),
        [SAY_WAS_LAST] = N_("That was the last column."),
        [SAY_HOPELESS] =
            N_("No later queen can change that, so nothing that follows from it is tried."),
        [SAY_HOPELESS_AT_LAST] = N_("The last queen cannot stand there."),
        [SAY_ALL_RULED_OUT] = N_("All the squares of column %s are attacked: a dead end."),
        [SAY_ALL_TRIED] = N_("Column %s has no row left: every safe one has been tried."),
        [SAY_GO_BACK] = N_("Only moving an earlier queen can help, and the latest is on %s."),
        [SAY_EXHAUSTED] =
            N_("Column %s has no row left, and no earlier queen can move: the search is over."),
        [SAY_TAKEN_BACK] =
            N_("All that follows from a queen on %s has been seen, so it is taken back."),
        [SAY_GO_ON] = N_("Column %s goes on where it left off, at row %s."),
        [SAY_NO_VALUE_LEFT] = N_("That was the last row of column %s."),
        [SAY_SOLVED] = N_("Every column has a queen, and none attacks another."),
        [ASK_IS_ALLOWED] = N_("The search tries %s next. Is this square safe?"),
        [ASK_VALUE] = N_("The next queen goes in column %s. In which row?"),
        [TELL_PLACED] = N_("You put a queen on %s."),
        [WHY_STANDS] = N_("%s has a queen, since it is the first square of its column that is "
                          "safe and has not been taken back."),
        [WHY_TAKEN_BACK] = N_("%s was safe and had a queen. It was taken back when every way to go "
                              "on from it had been tried."),
        [WHY_PASSED_BY] = N_("No queen to the left attacks %s, but %s comes first in this column."),
        [WHY_ALLOWED] = N_("No queen on the board attacks %s."),
        [WHY_ROOT] =
            N_("The root of the tree is the empty board. Each branch is a row of column a."),
    },
};
