/* Questions and reasons for ends. */
#include "base/language.h"
#include "lessons/ends/ends.h"

static bool ask(const Moment *settled, Question *question)
{
    const Ends *state = settled->frame;
    const Stretch rest = ends_current(settled);
    const char *mover = hand_name(ends_mover(state, rest));
    if (stretch_length(rest) == 1)
        return false;
    if (settled->kind == ENDS_FILL) {
        text_add(&question->words,
                 "Positions %d to %d are left, and %s moves. What is Opt(%d,%d), the sum that "
                 "first can still collect?",
                 rest.low + 1, rest.high + 1, mover, rest.low + 1, rest.high + 1);
        question->answer = label_number(ends_opt(state, rest));
        return true;
    }
    text_add(&question->words, "Which end should %s take? A tie takes the right.", mover);
    ends_offer_ends(state, question);
    return true;
}

/* Step 1 fills the singles; then a diagonal has one step, and each of its cells two. */
static Step step_of_cell(int count, Stretch stretch)
{
    const Ends then = {
        .count = count, .length = stretch_length(stretch), .filled = stretch.low + 1};
    return then.length == 1 ? 1 : then.length + 2 * (ends_cells_known(&then) - count);
}

static void explain_cell(const Ends *state, Stretch stretch, Explanation *explanation)
{
    const bool is_known = ends_is_known(state, stretch);
    const bool is_firsts = ends_mover(state, stretch) == HAND_FIRST;
    Text *words = &explanation->words;
    text_add(words, "Opt(%d,%d) ", stretch.low + 1, stretch.high + 1);
    if (is_known) {
        text_add(words, "= %" PRId64 ". ", ends_opt(state, stretch));
        explanation->step = step_of_cell(state->count, stretch);
    } else {
        text_add(words, "is not worked out yet. ");
    }
    if (stretch_length(stretch) == 1) {
        text_add(words, "One number is left, and it falls to %s.",
                 is_firsts ? "first" : "second, so first gets nothing");
        explanation_cite(explanation, ends_number_subject(stretch.low));
        return;
    }
    if (is_known)
        ends_add_reason(state, stretch, words);
    else
        text_add(words, "It will come from Opt(%d,%d) and Opt(%d,%d), which its two moves leave.",
                 stretch.low + 2, stretch.high + 1, stretch.low + 1, stretch.high);
    for (End end = END_LEFT; end <= END_RIGHT; end++) {
        explanation_cite(explanation, ends_stretch_subject(stretch_without(stretch, end)));
        if (is_firsts)
            explanation_cite(explanation, ends_number_subject(stretch_end(stretch, end)));
    }
}

static void explain(const Moment *moment, Subject subject, Explanation *explanation)
{
    if (!ends_explain_game(moment->frame, subject, explanation))
        explain_cell(moment->frame, ends_subject_stretch(subject), explanation);
}

static bool is_instructive(const Moment *end)
{
    return ends_opens_low(end->frame, ends_best_move(end->frame, ends_whole(end->frame)));
}

static Label cost(const Moment *moment)
{
    const Ends *state = moment->frame;
    const Label cells = label_count(ends_cells_known(state), "cell", "cells");
    if (!ends_is_known(state, ends_whole(state)))
        return cells;
    return label("%s, first gets %" PRId64, cells.text, ends_opt(state, ends_whole(state)));
}

static double total_cost(const Moment *end)
{
    const double n = (double)((const Numbers *)end->input)->count;
    return n * (n + 1) / 2;
}

/* Parity has no rule for an odd row, so that is set beside the even row that it begins with. */
static Label contrast(const void *input)
{
    const Numbers *row = input;
    if (row->count % 2 == 0)
        return label("lesson=ends-parity");
    Arena arena = {0};
    Text keys = text_new(&arena);
    for (size_t i = 0; i + 1 < row->count; i++)
        text_add(&keys, "%s%" PRId64, i == 0 ? "numbers=" : ",", row->items[i]);
    const bool fits = keys.length > 0 && keys.length < sizeof(Label);
    const Label shorter = label("%s", fits ? keys.chars : "seed=1");
    arena_free(&arena);
    return shorter;
}

const Tutor ends_tutor = {
    .decisions = AT(ENDS_FILL) | AT(ENDS_FIRST_TAKES) | AT(ENDS_SECOND_TAKES),
    .ask = ask,
    .explain = explain,
    .invent = ends_invent,
    .vary = ends_vary,
    .counts = {2, ENDS_MAX_COUNT},
    .is_instructive = is_instructive,
    .cost = cost,
    .total_cost = total_cost,
    .cost_unit = N_("cells"),
    .contrast = contrast,
};
