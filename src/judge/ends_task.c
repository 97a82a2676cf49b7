/* The program moves first. It must get the best score in ends, and half in ends-parity. */
#include "judge/duel.h"
#include "lessons/registry.h"

typedef struct {
    Duel duel;
    const Numbers *row;
    bool has_started;
} Board;

static void *begin(const Lesson *lesson, const void *input, Arena *arena)
{
    Board *board = NEW(arena, Board, 1);
    duel_open(&board->duel, lesson, input);
    board->row = input;
    return board;
}

/* Once the row is empty, any call ends the dialogue. */
static bool ends_here(const Board *board, CallExchange *exchange)
{
    exchange->is_last = board->duel.told == board->row->count;
    if (exchange->is_last)
        text_add(&exchange->story, "The row is empty.");
    return exchange->is_last;
}

static bool start(void *state, CallExchange *exchange, Error *error)
{
    Board *board = state;
    if (ends_here(board, exchange))
        return true;
    if (board->has_started)
        return fail(error, "the game has already started; \"%s\" is due",
                    duel_has_answer(&board->duel) ? "your_move" : "my_move");
    board->has_started = true;
    text_add(&exchange->reply, "%zu", board->row->count);
    for (size_t i = 0; i < board->row->count; i++)
        text_add(&exchange->reply, " %" PRId64, board->row->items[i]);
    text_add(&exchange->story, "You are told the row of %s, and you move first.",
             label_count((int64_t)board->row->count, "number", "numbers").text);
    return true;
}

static bool check_turn(const Board *board, bool is_programs, Error *error)
{
    if (!board->has_started)
        return fail(error, "\"start\" comes first");
    if (duel_has_answer(&board->duel) != is_programs)
        return true;
    return is_programs ? fail(error, "it is the judge's turn; \"your_move\" asks for its move")
                       : fail(error, "it is your turn: \"my_move L\" or \"my_move R\"");
}

static bool my_move(void *state, CallExchange *exchange, Error *error)
{
    Board *board = state;
    return ends_here(board, exchange) ||
           (check_turn(board, true, error) &&
            duel_move_well(&board->duel, span_copy(exchange->story.arena, exchange->argument),
                           exchange, error));
}

static bool your_move(void *state, CallExchange *exchange, Error *error)
{
    Board *board = state;
    if (ends_here(board, exchange))
        return true;
    if (!check_turn(board, false, error))
        return false;
    text_add(&exchange->reply, "%s", duel_tell_answer(&board->duel, exchange));
    return true;
}

/* It need not ask which way the judge takes the very last number. */
static bool is_done(const void *state, Text *words)
{
    const Board *board = state;
    const Turn *turn = &board->duel.match.turn;
    if (turn->is_over)
        duel_quote(words, turn->words.chars);
    else
        text_add(
            words, "the row still has %s",
            label_count((int64_t)(board->row->count - board->duel.told), "number", "numbers").text);
    return turn->is_over;
}

static const Call calls[] = {
    {"start", TAKES_NOTHING, start},
    {"my_move L|R", TAKES_WORD, my_move},
    {"your_move", TAKES_NOTHING, your_move},
    {0},
};

const Task ends_task = {&ends_lesson, calls, begin, duel_close, is_done, duel_picture};
const Task ends_parity_task = {&ends_parity_lesson, calls,   begin,
                               duel_close,          is_done, duel_picture};
