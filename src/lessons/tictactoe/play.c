/* Playing tic-tac-toe. The computer looks as far as `depth`; the adviser, as far as it can. */
#include <string.h>

#include "engine/game.h"
#include "lessons/tictactoe/state.h"

typedef struct {
    int square;
    int outcome; /* for the player to move: 1 for a win, -1 for a loss, or 0 */
    int depth;   /* how far it looked */
    bool sees_the_end;
} Advice;

typedef struct {
    const TictactoeInput *input;
    const Advice *at_opening;
    Poll poll;
    TictactoeTable table;
} Round;

static bool stop(void *context, const Moment *moment)
{
    (void)context;
    (void)moment;
    return false;
}

/* Looks less far if the search proves too large. False if it is cancelled. */
static bool consult(TictactoeInput player, BoardPosition position, Poll poll, Advice *advice)
{
    player.start = position;
    player.depth = tictactoe_horizon(&player);
    const bool is_small = tictactoe_is_surely_within(&player, TICTACTOE_MAX_NODES);
    /* A board takes two steps or more, so whatever ends by then is within the limit. */
    const Watcher watcher = {INT64_C(2) * TICTACTOE_MAX_NODES, is_small ? NULL : stop,
                             .poll = poll};
    Arena arena = {0};
    const Outcome outcome = trace_run(tictactoe_run, &player, &arena, watcher);
    if (outcome.end == PASS_FINISHED) {
        const int value = ((const Tictactoe *)outcome.last.frame)->calls[0].rating.value;
        *advice =
            (Advice){tictactoe_chosen_square(&outcome.last), (value > 0) - (value < 0),
                     player.depth, player.depth == board_count_empty(&player.board, position)};
    }
    arena_free(&arena);
    if (outcome.end != PASS_STOPPED)
        return outcome.end == PASS_FINISHED;

    player.depth = tictactoe_safe_depth(&player, TICTACTOE_MAX_NODES);
    return consult(player, position, poll, advice);
}

static TictactoeInput adviser(const TictactoeInput *input, int depth)
{
    return (TictactoeInput){input->board, .depth = depth, .prunes = true, .is_quick = true};
}

static bool advise(const Round *round, Advice *advice)
{
    return consult(adviser(round->input, BOARD_MAX_SQUARES), round->table.position, round->poll,
                   advice);
}

static void study(Trace *trace, const void *given)
{
    const TictactoeInput *input = given;
    if (!consult(adviser(input, BOARD_MAX_SQUARES), input->opening, trace_lend_poll(trace),
                 trace_frame(trace, sizeof(Advice))))
        trace_cancel(trace);
}

static void *begin(const Opening *opening, Arena *arena)
{
    const TictactoeInput *input = opening->input;
    Round *round = NEW(arena, Round, 1);
    *round = (Round){input, opening->studied, opening->poll,
                     .table = {input->opening, NO_SQUARE, (Mark)opening->user}};
    return round;
}

static Move move_to(const Round *round, int square)
{
    return (Move){board_square_name(&round->input->board, square),
                  {square},
                  tictactoe_subject(TICTACTOE_ROOT, square)};
}

/* `outcome` is the user's. */
static void say_ending(const Round *round, int outcome, Text *words)
{
    static const char *const endings[] = {"The computer wins.", "A draw.", "You win!"};
    const Advice *start = round->at_opening;
    const int due =
        round->input->opening.turn == round->table.user ? start->outcome : -start->outcome;
    text_add(words, "%s ", endings[outcome + 1]);
    if (due == 0 && !start->sees_the_end)
        text_add(words, "Neither side could force a win in the first %d moves.", start->depth);
    else if (outcome < due)
        text_add(words, "You could have forced a %s.", due > 0 ? "win" : "draw");
    else if (outcome > due)
        text_add(words, "Looking further, the computer could have forced a %s.",
                 due < 0 ? "win" : "draw");
    else if (due < 0)
        text_add(words, "It could force that from the start.");
    else
        text_add(words, "That is the best that you could force.");
}

static void turn(const void *state, Turn *turn)
{
    const Round *round = state;
    const Board *board = &round->input->board;
    const BoardPosition position = round->table.position;
    const bool is_won = board_won_lines(board, position, round->table.newest) != 0;
    turn->side = (int)position.turn;
    turn->is_over = is_won || board_empty(board, position) == 0;
    if (turn->is_over) {
        say_ending(round, !is_won ? 0 : position.turn == round->table.user ? -1 : 1, &turn->words);
        return;
    }
    text_add(&turn->words, "You need %d in a row. Where does your %s go?", board->size,
             mark_name(position.turn));
    for (Squares empty = board_empty(board, position); empty; empty &= empty - 1)
        turn_offer(turn, move_to(round, __builtin_ctz(empty)));
}

static bool read_move(const void *state, const char *typed, Move *move, Error *error)
{
    const Round *round = state;
    const Board *board = &round->input->board;
    const char *second = is_digit(typed[0]) ? typed + 1 + strspn(typed + 1, ", ") : "";
    if (!is_digit(second[0]) || second[1])
        return fail(error, "%s is no square; type its row and its column, as in 2,3 or 23",
                    span_quote(span_of(typed)).text);
    const int row = typed[0] - '1';
    const int column = second[0] - '1';
    if (min_int(row, column) < 0 || max_int(row, column) >= board->size)
        return fail(error, "%c,%c is off the board; rows and columns go from 1 to %d", typed[0],
                    second[0], board->size);

    const int square = row * board->size + column;
    *move = move_to(round, square);
    for (Mark mark = MARK_X; mark <= MARK_O; mark++)
        if (round->table.position.marks[mark] & square_bit(square))
            return fail(error, "%s already holds an %s; choose an empty square", move->text.text,
                        mark_name(mark));
    return true;
}

static void apply(void *state, const Move *move, Text *story)
{
    TictactoeTable *table = &((Round *)state)->table;
    text_add(story, "%s %s.",
             table->position.turn == table->user ? "You play" : "The computer plays",
             move->text.text);
    table->newest = (int)move->numbers[0];
    table->position = position_after(table->position, table->newest);
}

static bool best(const void *state, Move *move, Text *why)
{
    Advice advice;
    if (!advise(state, &advice))
        return false;
    *move = move_to(state, advice.square);
    text_add(why, "Play %s: ", move->text.text);
    if (advice.outcome > 0)
        text_add(why, "it wins, whatever the computer does.");
    else if (advice.outcome < 0)
        text_add(why, "every move loses against best play, but none holds out longer.");
    else if (advice.sees_the_end)
        text_add(why, "it makes sure of a draw, and no move can force a win.");
    else
        text_add(why, "it is safe for %d moves. The end is too far off to search.", advice.depth);
    return true;
}

static bool reply(const void *state, Move *move)
{
    const Round *round = state;
    Advice advice;
    if (!consult(*round->input, round->table.position, round->poll, &advice))
        return false;
    *move = move_to(round, advice.square);
    return true;
}

static void criticise(const void *state, const Move *move, Text *criticism)
{
    const Round *round = state;
    const int square = (int)move->numbers[0];
    const BoardPosition next = position_after(round->table.position, square);
    Advice mine;
    Advice rivals;
    if (board_won_lines(&round->input->board, next, square) || !advise(round, &mine) ||
        mine.square == square ||
        !consult(adviser(round->input, mine.depth - 1), next, round->poll, &rivals) ||
        -rivals.outcome >= mine.outcome)
        return;

    const Label better = move_to(round, mine.square).text;
    if (mine.outcome > 0 && (mine.sees_the_end || rivals.outcome > 0))
        text_add(criticism, "That throws away a win%s; %s would have forced it.",
                 rivals.outcome > 0 ? ", and can even lose" : "", better.text);
    else if (mine.outcome > 0)
        text_add(criticism,
                 "%s would have forced a win; looking only %d moves ahead, that does not.",
                 better.text, mine.depth);
    else if (mine.sees_the_end)
        text_add(criticism, "That throws away a draw: %s can now force a win. %s would have held.",
                 mark_name(next.turn), better.text);
    else
        text_add(criticism, "%s can now force a win. %s was safe, looking only %d moves ahead.",
                 mark_name(next.turn), better.text, mine.depth);
}

static void reason(const void *state, Reasoning *reasoning)
{
    const Round *round = state;
    const BoardPosition position = round->table.position;
    Arena *arena = reasoning->changes.arena;
    /* The search may have had to look less far than the lesson asks. */
    Advice advice = {.depth = round->input->depth};
    consult(*round->input, position, round->poll, &advice);

    reasoning_set(reasoning, "board", board_write(&round->input->board, position, arena));
    reasoning_set(reasoning, "turn", mark_name(position.turn));
    reasoning_set_number(reasoning, "depth", advice.depth);
}

static Moment picture(const void *state)
{
    const Round *round = state;
    return (Moment){round->input, &round->table, sizeof round->table, .kind = TICTACTOE_PLAY};
}

const Game tictactoe_game = {
    .sides = {[MARK_X] = "X", [MARK_O] = "O"},
    .study = study,
    .begin = begin,
    .turn = turn,
    .read = read_move,
    .apply = apply,
    .best = best,
    .reply = reply,
    .criticise = criticise,
    .reason = reason,
    .picture = picture,
};
