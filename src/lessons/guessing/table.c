#include "lessons/guessing/table.h"

int64_t table_cost(const Table *table, Position position)
{
    if (position.noes > 0)
        return table_entry(table, table_slot(table, position))->cost;
    return position.noes == 0 && position_size(position) == 1 ? 0 : cost_of_breaking(position);
}

Split table_split(const Table *table, Position position, int64_t k)
{
    Split question = split_at(position, k);
    if (table->prices)
        question.price = table->prices[k - 1];
    return question;
}

int64_t table_worst(const Table *table, const Split *question)
{
    return question->price + max_int64(table_cost(table, question->parts[ANSWER_YES]),
                                       table_cost(table, question->parts[ANSWER_NO]));
}

static Split look_up_question(const void *table, Position position)
{
    const int64_t cut = table_entry(table, table_slot(table, position))->cut;
    return table_split(table, position, position.low + cut - 1);
}

static int64_t look_up_cost(const void *table, Position position)
{
    return table_cost(table, position);
}

Guess *table_begin(Trace *trace, const GuessInput *input, int rows)
{
    Table *table = NEW(trace->arena, Table, 1);
    *table = (Table){input->prices, rows, (int)input->n,
                     NEW(trace->arena, Entry, (size_t)(rows * input->n))};
    Guess *game = guess_begin(trace, input,
                              (Strategy){table, look_up_question, .cost_to_finish = look_up_cost});
    game->table = table;
    step(trace, GUESS_START, NO_SUBJECT);
    return game;
}

void table_write(Trace *trace, const Table *table, Position cell, int64_t cost, int64_t cut)
{
    *table_entry(table, table_slot(table, cell)) = (Entry){cost, cut, trace_stamp(trace)};
}

void table_fill(Trace *trace, Guess *game, Position cell)
{
    const Table *table = game->table;
    const Subject subject = slot_subject(table, table_slot(table, cell));
    Trial *trial = &game->trial;
    game->left = cell;
    *trial = (Trial){.best_cost = INT64_MAX};
    step(trace, GUESS_OPEN, subject);

    trace_enter(trace);
    for (int64_t k = cell.low; k < cell.high; k++) {
        const Split question = table_split(table, cell, k);
        const int64_t cost = table_worst(table, &question);
        trial->k = k;
        if (cost < trial->best_cost)
            *trial = (Trial){k, k, cost};
        step(trace, GUESS_TRY, subject);
    }
    trace_leave(trace);

    table_write(trace, table, cell, trial->best_cost, trial->best_k - cell.low + 1);
    step(trace, GUESS_SET, subject);
}

static int depth_below(const Strategy *strategy, Position node)
{
    if (!strategy_asks(strategy, node))
        return 0;
    const Split question = strategy_split(strategy, node);
    return 1 + max_int(depth_below(strategy, question.parts[ANSWER_YES]),
                       depth_below(strategy, question.parts[ANSWER_NO]));
}

static void read_tree(Trace *trace, Guess *game, Position node)
{
    if (!strategy_asks(&game->strategy, node))
        return;
    const Split question = strategy_split(&game->strategy, node);
    game->left = node;
    game->question = question;
    step(trace, GUESS_READ, question_subject(&question));
    trace_enter(trace);
    read_tree(trace, game, question.parts[ANSWER_YES]);
    read_tree(trace, game, question.parts[ANSWER_NO]);
    trace_leave(trace);
}

void table_play(Trace *trace, const GuessInput *input, Guess *game)
{
    const Position root = guess_opening(input);
    game->strategy.depth = depth_below(&game->strategy, root);
    read_tree(trace, game, root);
    game->left = root;
    step(trace, GUESS_PLAY, NO_SUBJECT);
    guess_play(trace, input, game);
}
