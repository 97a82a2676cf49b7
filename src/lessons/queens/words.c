/* What a lecturer would say at each step of the search for n queens. */
#include "lessons/queens/state.h"

static void say_start(const QueensInput *input, Text *text)
{
    text_add(text, "%s %s stand on %d × %d squares with no two on a row, column or diagonal? ",
             input->finds_all ? "In how many ways can" : "Can",
             label_count(input->n, "queen", "queens").text, input->n, input->n);
    text_add(text, "Each column needs one, so we fill them from the left.");
}

static void say_attacked(const Placement *queens, Square square, int n, Text *text)
{
    const Square attacker = queen_in(queens, queens_attacker(queens, square));
    text_add(text, "%s is attacked along %s by the queen on %s. ", square_name(square).text,
             attacker.row == square.row ? "its row" : "a diagonal", square_name(attacker).text);
    if (square.column < n - 1)
        text_add(text, "No later queen can mend that, so nothing that follows from it is tried.");
    else
        text_add(text, "The last queen cannot stand there.");
}

static void say_place(Square square, int n, Text *text)
{
    if (square.column == 0)
        text_add(text, "The board is empty, so %s is safe and gets a queen. ",
                 square_name(square).text);
    else
        text_add(text, "No queen to the left attacks %s, so it gets queen %d of %d. ",
                 square_name(square).text, square.column + 1, n);
    if (square.column < n - 1)
        text_add(text, "Does that leave a safe row in column %c?",
                 column_letter(square.column + 1));
    else
        text_add(text, "That was the last column.");
}

static void say_dead_end(const Placement *queens, int n, Text *text)
{
    if (queens->count == 0) {
        text_add(text, "Column a has no row left, and there is no earlier queen to move. "
                       "The whole tree has been searched.");
        return;
    }
    const char column = column_letter(queens->count);
    if (queens_next_row(queens, 0, n) == n)
        text_add(text, "All %d squares of column %c are attacked: a dead end. ", n, column);
    else
        text_add(text, "Column %c has no row left: every safe one has been tried. ", column);
    text_add(text, "Only moving an earlier queen can help, and the latest is on %s.",
             square_name(queen_in(queens, queens->count - 1)).text);
}

static void say_take_back(Square square, int n, Text *text)
{
    text_add(text, "All that follows from a queen on %s has been seen, so it is taken back. ",
             square_name(square).text);
    if (square.row < n - 1)
        text_add(text, "Column %c goes on where it left off, at row %d.",
                 column_letter(square.column), square.row + 2);
    else
        text_add(text, "That was the last row of column %c.", column_letter(square.column));
}

static void say_solution(const QueensInput *input, const Queens *state, Text *text)
{
    text_add(text, "Every column has a queen, and none attacks another: ");
    if (input->finds_all)
        text_add(text, "solution %s. To find the rest, we count it and go back as from a dead end.",
                 label_grouped(state->solutions).text);
    else
        text_add(text, "a solution. One is all that we want, so every call returns at once.");
}

/* Spelled out, since a large board does not fit the screen. */
static void add_solution(const Placement *queens, Text *text)
{
    text_add(text, "Solution: rows");
    for (int column = 0; column < queens->count; column++)
        text_add(text, " %d", queens->rows[column] + 1);
    text_add(text, ". ");
}

static void say_done(const QueensInput *input, const Queens *state, Text *text)
{
    if (state->solutions == 0)
        text_add(text, "Every branch came to a dead end, so %d queens have no solution. ",
                 input->n);
    else if (input->finds_all)
        text_add(text, "The whole tree holds %s; the board shows the first. ",
                 label_count(state->solutions, "solution", "solutions").text);
    else
        add_solution(&state->first, text);
    text_add(text, "The search tested %s, placed %s and took back %s.",
             label_count(state->tested, "square", "squares").text,
             label_count(state->placed, "queen", "queens").text,
             label_grouped(state->placed - state->standing.count).text);
}

void queens_narrate(const Moment *moment, Text *text)
{
    const QueensInput *input = moment->input;
    const Queens *state = moment->frame;
    switch ((QueensKind)moment->kind) {
    case QUEENS_START:
        say_start(input, text);
        break;
    case QUEENS_ATTACKED:
        say_attacked(&state->standing, queens_square(moment->subject), input->n, text);
        break;
    case QUEENS_PLACE:
        say_place(queens_square(moment->subject), input->n, text);
        break;
    case QUEENS_DEAD_END:
        say_dead_end(&state->standing, input->n, text);
        break;
    case QUEENS_TAKE_BACK:
        say_take_back(queens_square(moment->subject), input->n, text);
        break;
    case QUEENS_SOLUTION:
        say_solution(input, state, text);
        break;
    case QUEENS_DONE:
    case QUEENS_PLAY:
    case QUEENS_POSED:
        say_done(input, state, text);
        break;
    }
}
