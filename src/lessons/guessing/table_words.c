#include "lessons/guessing/table_words.h"

#include "lessons/guessing/game_words.h"

Label word_cell(const Table *table, Position position)
{
    const Slot slot = table_slot(table, position);
    return label("%s(%d,%d)", table->prices ? "C" : "M", slot.row, slot.column);
}

static void narrate_trial(const Guess *game, Text *text)
{
    const Table *table = game->table;
    const Trial *trial = &game->trial;
    const Split question = table_split(table, game->left, trial->k);
    const Position yes = question.parts[ANSWER_YES];
    const Position no = question.parts[ANSWER_NO];
    const int64_t cost = table_worst(table, &question);

    text_add(text, "Try \"%s\": a yes leaves %s = %" PRId64 ", a no %s = %" PRId64 ". ",
             word_at_most(&question).text, word_cell(table, yes).text, table_cost(table, yes),
             word_cell(table, no).text, table_cost(table, no));
    text_add(text, "With the worse of them it costs %" PRId64 " + %" PRId64 " = %" PRId64,
             question.price, cost - question.price, cost);
    if (trial->k == game->left.low)
        text_add(text, ".");
    else if (trial->k == trial->best_k)
        text_add(text, ", the best so far.");
    else
        text_add(text, ", no better than the %" PRId64 " we have.", trial->best_cost);
}

void narrate_best(const Table *table, Position cell, int64_t k, Text *text)
{
    const Split question = table_split(table, cell, k);
    const Position yes = question.parts[ANSWER_YES];
    const Position no = question.parts[ANSWER_NO];
    text_add(text, "No first question beats \"%s\", so %s = %" PRId64 " + max(%s, %s)",
             word_at_most(&question).text, word_cell(table, cell).text, question.price,
             word_cell(table, yes).text, word_cell(table, no).text);
    text_add(text, " = %" PRId64 " + max(%" PRId64 ", %" PRId64 ") = %" PRId64 ".", question.price,
             table_cost(table, yes), table_cost(table, no), table_worst(table, &question));
}

void narrate_planned(const Moment *moment, Text *text)
{
    if (moment->kind == GUESS_TRY)
        narrate_trial(moment->frame, text);
    else
        narrate_play(moment, text);
}

void gauge_trial(const Moment *moment, const char *cut_name, Gauges *gauges)
{
    const Guess *game = moment->frame;
    const Trial *trial = &game->trial;
    const Label none = label("none yet");
    gauge(gauges, "cell", moment->kind < GUESS_OPEN ? none : word_cell(game->table, game->left));
    gauge(gauges, cut_name, trial->k > 0 ? label_number(trial->k) : none);
    gauge(gauges, "best",
          trial->k > 0
              ? label("%" PRId64 ", at %s = %" PRId64, trial->best_cost, cut_name, trial->best_k)
              : none);
}
