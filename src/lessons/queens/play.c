/* The puzzle: the user fills the columns from the left, and the search says what can follow. */
#include "engine/game.h"
#include "input/list.h"
#include "lessons/queens/state.h"

/* Enough to solve every empty board, and about a second's work. */
enum { MOST_STEPS = 200000000 };

typedef struct {
    const QueensInput *input;
    Poll poll;
    Queens board;
} Puzzle;

typedef enum { PROSPECT_SOLVED, PROSPECT_NONE, PROSPECT_UNKNOWN, PROSPECT_CANCELLED } Prospect;

static bool stop(void *context, const Moment *moment)
{
    (void)context;
    (void)moment;
    return false;
}

/* Fills the other columns if it can, and otherwise leaves the queens as they are. */
static Prospect complete(const Puzzle *puzzle, Placement *queens)
{
    const QueensInput input = {puzzle->input->n, .given = *queens};
    Arena arena = {0};
    const Outcome outcome =
        trace_run(queens_run, &input, &arena, (Watcher){MOST_STEPS, stop, .poll = puzzle->poll});
    Prospect prospect = outcome.end == PASS_STOPPED ? PROSPECT_UNKNOWN : PROSPECT_CANCELLED;
    if (outcome.end == PASS_FINISHED) {
        const Queens *end = outcome.last.frame;
        prospect = end->solutions > 0 ? PROSPECT_SOLVED : PROSPECT_NONE;
        *queens = end->standing;
    }
    arena_free(&arena);
    return prospect;
}

static void *begin(const Opening *opening, Arena *arena)
{
    Puzzle *puzzle = NEW(arena, Puzzle, 1);
    *puzzle = (Puzzle){opening->input, .poll = opening->poll};
    return puzzle;
}

static Move move_to(Square square)
{
    return (Move){label_number(square.row + 1), {square.row}, queens_subject(square)};
}

static Square add_queen(Placement *queens, const Move *move)
{
    queens->rows[queens->count] = (uint8_t)move->numbers[0];
    return queen_in(queens, queens->count++);
}

static bool is_impossible(int n)
{
    return n == 2 || n == 3;
}

static void turn(const void *state, Turn *turn)
{
    const Puzzle *puzzle = state;
    const Placement *queens = &puzzle->board.standing;
    const int n = puzzle->input->n;
    const int column = queens->count;
    if (column == n) {
        turn->is_over = true;
        text_add(&turn->words, "Solved! Every column has a queen, and none attacks another.");
        return;
    }
    for (int row = 0; (row = queens_next_row(queens, row, n)) < n; row++)
        turn_offer(turn, move_to((Square){column, row}));
    turn->is_over = turn->count == 0;
    if (turn->is_over)
        text_add(&turn->words, "A dead end: all of column %c is attacked. %s",
                 column_letter(column),
                 is_impossible(n) ? "Undo to see that every try ends so."
                                  : "Undo, and move an earlier queen.");
    else
        text_add(&turn->words, "Queen %d of %d goes in column %c. In which row?", column + 1, n,
                 column_letter(column));
}

static bool read_move(const void *state, const char *typed, Move *move, Error *error)
{
    const Puzzle *puzzle = state;
    const Placement *queens = &puzzle->board.standing;
    const char letter = column_letter(queens->count);
    if (is_letter(typed[0]) && is_digit(typed[1]) && to_lower(*typed++) != letter)
        return fail(error, "the columns are filled from the left, so choose a row of column %c",
                    letter);
    int64_t row;
    if (!read_number(span_of(typed), "the row", (Range){1, puzzle->input->n}, &row, error))
        return false;

    const Square square = {queens->count, (int)row - 1};
    const int column = queens_attacker(queens, square);
    if (column != NO_ATTACKER)
        return fail(error, "%s is attacked along %s by the queen on %s; choose a safe row",
                    square_name(square).text,
                    queens->rows[column] == square.row ? "its row" : "a diagonal",
                    square_name(queen_in(queens, column)).text);
    *move = move_to(square);
    return true;
}

static void apply(void *state, const Move *move, Text *story)
{
    Puzzle *puzzle = state;
    const Square square = add_queen(&puzzle->board.standing, move);
    text_add(story, "You put a queen on %s.", square_name(square).text);
}

static bool best(const void *state, Move *move, Text *why)
{
    const Puzzle *puzzle = state;
    Placement queens = puzzle->board.standing;
    Square square = {queens.count, queens_next_row(&queens, 0, puzzle->input->n)};
    switch (complete(puzzle, &queens)) {
    case PROSPECT_SOLVED:
        square = queen_in(&queens, square.column);
        text_add(why, "Row %d leads to a solution.", square.row + 1);
        break;
    case PROSPECT_NONE:
        text_add(why, "Row %d is safe, but no row leads to a solution%s.", square.row + 1,
                 is_impossible(puzzle->input->n) ? " on a board of this size" : " any more: undo");
        break;
    case PROSPECT_UNKNOWN:
        text_add(why, "Row %d is safe, but the search gave up before it found a solution.",
                 square.row + 1);
        break;
    case PROSPECT_CANCELLED:
        return false;
    }
    *move = move_to(square);
    return true;
}

static void criticise(const void *state, const Move *move, Text *criticism)
{
    const Puzzle *puzzle = state;
    Placement before = puzzle->board.standing;
    Placement after = before;
    const Square square = add_queen(&after, move);
    if (complete(puzzle, &after) == PROSPECT_NONE && complete(puzzle, &before) == PROSPECT_SOLVED)
        text_add(criticism, "With a queen on %s the board cannot be completed; row %d would work.",
                 square_name(square).text, before.rows[square.column] + 1);
}

static Moment picture(const void *state)
{
    const Puzzle *puzzle = state;
    return (Moment){puzzle->input, &puzzle->board, sizeof puzzle->board, .kind = QUEENS_PLAY};
}

const Game queens_game = {
    .sides = {"the solver"},
    .begin = begin,
    .turn = turn,
    .read = read_move,
    .apply = apply,
    .best = best,
    .criticise = criticise,
    .picture = picture,
};
