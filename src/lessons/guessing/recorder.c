#include "lessons/guessing/recorder.h"

Recorder *guess_recorder_new(Trace *trace, const GuessInput *input)
{
    static const GuessMethod methods[] = {
        [FORM_AT_MOST] = BY_HALVES, [FORM_WITHIN] = BY_THIRDS, [FORM_BIT] = BY_ALL_BITS};
    const int depth = questions_needed(input->n, answer_count(input->form));
    Recorder *recorder = NEW(trace->arena, Recorder, 1);
    *recorder = (Recorder){trace, input, trace_frame(trace, sizeof(Guess))};
    *recorder->game = (Guess){{methods[input->form], .depth = depth}, .left = guess_opening(input)};
    return recorder;
}

bool number_is_at_most(const Recorder *recorder, int64_t k)
{
    return recorder->game->left.high <= k;
}

bool number_has_bit(const Recorder *recorder, int bit)
{
    return bits_sum(recorder->game->left) & bit_value(bit);
}

int where_is_number(const Recorder *recorder, int64_t a, int64_t b)
{
    const Position left = recorder->game->left;
    return left.high < a ? ANSWER_BELOW : left.low > b ? ANSWER_ABOVE : ANSWER_WITHIN;
}

void guess_record_opening(Recorder *recorder, GuessKind kind)
{
    recorder->game->left = guess_opening(recorder->input);
    step(recorder->trace, (int)kind, NO_SUBJECT);
}

void guess_record_question(Recorder *recorder, const int64_t terms[2])
{
    const GuessInput *input = recorder->input;
    Guess *game = recorder->game;
    if (game->questions == 0)
        game->asked = NEW(recorder->trace->arena, Exchange, (size_t)game->strategy.depth);
    guess_ask(game, guess_split(input, game->left, terms));
    step(recorder->trace, GUESS_ASK, question_subject(&game->question));

    trace_enter(recorder->trace);
    game->reply = responder_reply(input->secret, &game->strategy, &game->question);
    /* Against the cards all answers cost the same, so there is nothing to weigh. */
    if (responder_cheats(input) && input->form != FORM_BIT)
        step(recorder->trace, GUESS_WEIGH, question_subject(&game->question));
    guess_hear(game, game->reply.answer);
}

void guess_record_answer(Recorder *recorder)
{
    const Guess *game = recorder->game;
    game->asked[game->questions - 1].answered_at = trace_stamp(recorder->trace);
    step(recorder->trace, GUESS_ANSWER + game->reply.answer, question_subject(&game->question));
    trace_leave(recorder->trace);
}

void guess_record_range(Recorder *recorder, int64_t low, int64_t high)
{
    recorder->game->left.low = low;
    recorder->game->left.high = high;
    guess_record_answer(recorder);
}

int64_t guess_record_number(Recorder *recorder, int64_t number)
{
    recorder->game->left.low = recorder->game->left.high = number;
    step(recorder->trace, GUESS_DONE, number_subject(number));
    return number;
}

/* Indexed from 1 both ways. */
static int64_t **grid_new(Arena *arena, int rows, int columns)
{
    int64_t **grid = NEW(arena, int64_t *, (size_t)rows + 1);
    int64_t *cells = NEW(arena, int64_t, (size_t)(rows * columns + 1));
    for (int row = 1; row <= rows; row++, cells += columns)
        grid[row] = cells;
    return grid;
}

const Table *table_recorder_open(Recorder *recorder)
{
    Arena *arena = recorder->trace->arena;
    Table *table = NEW(arena, Table, 1);
    *table = (Table){recorder->input->prices, table_rows(recorder->input),
                     .columns = (int)recorder->input->n};
    table->cost = grid_new(arena, table->rows, table->columns);
    table->cut = grid_new(arena, table->rows, table->columns);
    table->stamp = grid_new(arena, table->rows, table->columns);
    recorder->game->strategy = (Strategy){BY_TABLE, .table = table};
    recorder->game->table = table;
    return table;
}

/* The cells of one number, and those of one no. */
void table_record_base(Recorder *recorder)
{
    const Table *table = recorder->game->table;
    const Stamp stamp = trace_stamp(recorder->trace);
    for (int row = 1; row <= table->rows; row++)
        table->stamp[row][table->prices ? row : 1] = stamp;
    for (int column = 1; column <= table->columns && !table->prices; column++)
        table->stamp[1][column] = stamp;
    step(recorder->trace, GUESS_BASE, NO_SUBJECT);
}

void table_record_cell(Recorder *recorder, int row, int column)
{
    Guess *game = recorder->game;
    game->left = slot_position(game->table, (Slot){row, column});
    game->trial = (Trial){.slot = {row, column}};
    step(recorder->trace, GUESS_OPEN, slot_subject(game->table, game->trial.slot));
    trace_enter(recorder->trace);
}

void table_record_try(Recorder *recorder, int64_t cut)
{
    const Table *table = recorder->game->table;
    Trial *trial = &recorder->game->trial;
    trial->k = cut;
    trial->best_k = table->cut[trial->slot.row][trial->slot.column];
    trial->best_cost = table->cost[trial->slot.row][trial->slot.column];
    step(recorder->trace, GUESS_TRY, slot_subject(table, trial->slot));
}

void table_record_best(Recorder *recorder)
{
    const Table *table = recorder->game->table;
    const Slot slot = recorder->game->trial.slot;
    trace_leave(recorder->trace);
    table->stamp[slot.row][slot.column] = trace_stamp(recorder->trace);
    step(recorder->trace, GUESS_SET, slot_subject(table, slot));
}

static int depth_below(const Strategy *strategy, Position node)
{
    if (!strategy_asks(strategy, node))
        return 0;
    const Split question = strategy_split(strategy, node);
    return 1 + max_int(depth_below(strategy, question.parts[ANSWER_YES]),
                       depth_below(strategy, question.parts[ANSWER_NO]));
}

void table_record_node(Recorder *recorder, int64_t low, int64_t k, int64_t high, int64_t noes)
{
    Guess *game = recorder->game;
    /* The algorithm counts only the noes that the table has rows for. */
    const int64_t spare = recorder->input->noes - game->table->rows;
    game->left = (Position){low, high, .noes = noes + spare};
    if (game->strategy.depth == 0) /* at the root: the picture keeps room for the whole tree */
        game->strategy.depth = depth_below(&game->strategy, game->left);
    game->question = split_at(game->table->prices, game->left, k);
    step(recorder->trace, GUESS_READ, question_subject(&game->question));
    trace_enter(recorder->trace);
}
