/* Questions and reasons for ends. */
#include "base/language.h"
#include "lessons/ends/ends.h"

static void ask_for_cell(const Ends *state, Stretch rest, Question *question)
{
    const Hand mover = ends_mover(state, rest);
    const End best = ends_best_move(state, rest);
    const Label rival = label_number(ends_outcome(state, rest, end_other(best)));
    question->kind = N_("values in the table");
    text_say(&question->words,
             _("Only positions %d to %d remain, and Player %d moves. What is Opt(%d,%d), the "
               "points that Player 1 gets from them?"),
             rest.low + 1, rest.high + 1, hand_number(mover), rest.low + 1, rest.high + 1);
    question->answer = label_number(ends_opt(state, rest));
    if (mover == HAND_FIRST) {
        question_foresee(question, rival, "%s",
                         _("Player 1 picks the larger total, now plus later."));
        return;
    }
    question_foresee(question, rival, "%s", _("Player 2 moves here, and picks the smaller value."));
    question_foresee(
        question, label_number(ends_opt(state, rest) + state->row->items[stretch_end(rest, best)]),
        "%s", _("The number that Player 2 takes is not part of Opt."));
}

static bool ask(const Moment *settled, Question *question)
{
    const Ends *state = settled->frame;
    const Stretch rest = ends_current(settled);
    if (stretch_length(rest) == 1)
        return false;
    if (settled->kind == ENDS_FILL) {
        ask_for_cell(state, rest, question);
        return true;
    }
    if (ends_outcome(state, rest, END_LEFT) == ends_outcome(state, rest, END_RIGHT))
        return false;
    question->kind = N_("the best end to take");
    text_say(&question->words, _("Which end should Player %d take?"),
             hand_number(ends_mover(state, rest)));
    ends_ask_for_end(state, question);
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
    if (is_known) {
        text_say(words, _("Opt(%d,%d) = %s."), stretch.low + 1, stretch.high + 1,
                 label_number(ends_opt(state, stretch)).text);
        explanation->step = step_of_cell(state->count, stretch);
    } else {
        text_say(words, _("Opt(%d,%d) is not known yet."), stretch.low + 1, stretch.high + 1);
    }
    if (stretch_length(stretch) == 1) {
        text_say(words,
                 is_firsts ? _("One number remains, and Player 1 takes it.")
                           : _("One number remains. Player 2 takes it, so Player 1 gets nothing."));
        explanation_cite(explanation, ends_number_subject(stretch.low));
        return;
    }
    if (is_known)
        ends_add_reason(state, stretch, words);
    else
        text_say(
            words,
            _("It will come from Opt(%d,%d) and Opt(%d,%d), the parts that remain after a move."),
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
    const int64_t cells = ends_cells_known(state);
    if (!ends_is_known(state, ends_whole(state)))
        return label(PLURAL("%s cell", "%s cells", cells), label_grouped(cells).text);
    return label(PLURAL("%s cell, P1 gets %s", "%s cells, P1 gets %s", cells),
                 label_grouped(cells).text, label_number(ends_opt(state, ends_whole(state))).text);
}

static double total_cost(const Moment *end)
{
    return ends_cell_count(((const Ends *)end->frame)->count);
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
