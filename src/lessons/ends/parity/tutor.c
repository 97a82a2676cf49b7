/* Questions and reasons for ends-parity. */
#include "base/language.h"
#include "lessons/ends/ends.h"

enum { MOST_ADDED_BY_HAND = 12 };

static bool ask_for_sum(const Moment *settled, Parity parity, Question *question)
{
    const Numbers *row = settled->input;
    if (row->count > MOST_ADDED_BY_HAND || row->count == 2)
        return false;
    question->kind = N_("sums by position");
    question->answer = label_number(((const Ends *)settled->frame)->sums[parity]);
    text_say(&question->words, parity == PARITY_ODD
                                   ? _("What is the sum of the numbers at the odd positions?")
                                   : _("What is the sum of the numbers at the even positions?"));
    Label terms = label_number(row->items[parity]);
    for (size_t position = (size_t)parity + 2; position < row->count; position += 2)
        terms = label("%s + %s", terms.text, ends_term(row->items[position]).text);
    text_say(&question->reason, _("Add every second number: %s = %s."), terms.text,
             question->answer.text);

    Sum by_value = 0;
    for (size_t position = 0; position < row->count; position++)
        if ((row->items[position] % 2 != 0) == (parity == PARITY_ODD))
            by_value += row->items[position];
    question_foresee(question, label_number(by_value), "%s",
                     _("Look at the position, not at the number itself."));
    return true;
}

static bool ask_for_class(const Ends *state, Question *question)
{
    if (state->sums[PARITY_ODD] == state->sums[PARITY_EVEN])
        return false;
    question->kind = N_("odd or even positions");
    text_say(&question->words, _("Which positions should Player 1 choose?"));
    for (Parity parity = PARITY_ODD; parity <= PARITY_EVEN; parity++)
        question_offer(question, label("%s", parity_name(parity)), parity_subject(parity));
    question->answer = label("%s", parity_name(state->chosen));
    return true;
}

static bool ask(const Moment *settled, Question *question)
{
    if (settled->kind == ENDS_CHOOSE_CLASS)
        return ask_for_class(settled->frame, question);
    if (settled->kind != ENDS_FIRST_TAKES)
        return ask_for_sum(settled, settled->kind == ENDS_SUM_ODD ? PARITY_ODD : PARITY_EVEN,
                           question);
    question->kind = N_("the end that follows the plan");
    text_say(&question->words, _("Player 1 follows the plan. Which end does Player 1 take?"));
    ends_ask_for_end(settled->frame, question);
    return true;
}

static void explain_sum(const Moment *moment, Parity parity, Explanation *explanation)
{
    const Ends *state = moment->frame;
    for (int position = (int)parity; position < state->count; position += 2)
        explanation_cite(explanation, ends_number_subject(position));
    explanation->step = 1 + (Step)parity;
    text_say(&explanation->words,
             parity == PARITY_ODD ? _("The numbers at the odd positions add up to %s.")
                                  : _("The numbers at the even positions add up to %s."),
             label_number(state->sums[parity]).text);
    if (moment->kind >= ENDS_CHOOSE_CLASS)
        text_say(
            &explanation->words,
            parity == state->chosen
                ? _("The other sum, %s, is not larger, so Player 1 takes these.")
                : _("The other sum, %s, is not smaller, so Player 1 leaves these to Player 2."),
            label_number(state->sums[parity_other(parity)]).text);
}

static void explain_rest(Stretch rest, Explanation *explanation)
{
    explanation_cite(explanation, ends_number_subject(rest.low));
    explanation_cite(explanation, ends_number_subject(rest.high));
    if (stretch_length(rest) == 1)
        text_say(&explanation->words, _("Only position %d remains."), rest.low + 1);
    else
        text_say(&explanation->words,
                 stretch_length(rest) % 2 == 0
                     ? _("Positions %d to %d remain. That is an even count, so one end is at an "
                         "odd position and one at an even position. Player 1 can choose.")
                     : _("Positions %d to %d remain. That is an odd count, so the positions of the "
                         "ends are both odd or both even. Player 2 cannot choose."),
                 rest.low + 1, rest.high + 1);
}

static void explain(const Moment *moment, Subject subject, Explanation *explanation)
{
    if (ends_explain_game(moment->frame, subject, explanation))
        return;
    if (subject >= parity_subject(PARITY_ODD))
        explain_sum(moment, (Parity)(subject - parity_subject(PARITY_ODD)), explanation);
    else
        explain_rest(ends_subject_stretch(subject), explanation);
}

static bool is_instructive(const Moment *end)
{
    const Ends *state = end->frame;
    return state->sums[PARITY_ODD] != state->sums[PARITY_EVEN] &&
           ends_opens_low(state, state->moves[0].end);
}

static Label cost(const Moment *moment)
{
    const Ends *state = moment->frame;
    const int classes = (moment->kind >= ENDS_SUM_ODD) + (moment->kind >= ENDS_SUM_EVEN);
    const Label added = label_grouped(state->count / 2 * classes);
    if (moment->kind < ENDS_CHOOSE_CLASS)
        return label(_("%s added"), added.text);
    return label(_("%s added, P1 gets %s"), added.text,
                 label_number(state->sums[state->chosen]).text);
}

static double total_cost(const Moment *end)
{
    return (double)((const Ends *)end->frame)->count;
}

static Label contrast(const void *input)
{
    (void)input;
    return label("lesson=ends");
}

const Tutor ends_parity_tutor = {
    .decisions =
        AT(ENDS_SUM_ODD) | AT(ENDS_SUM_EVEN) | AT(ENDS_CHOOSE_CLASS) | AT(ENDS_FIRST_TAKES),
    .ask = ask,
    .explain = explain,
    .invent = ends_invent,
    .vary = ends_vary,
    .counts = {2, ENDS_MAX_COUNT},
    .is_instructive = is_instructive,
    .cost = cost,
    .total_cost = total_cost,
    .cost_unit = N_("numbers added"),
    .contrast = contrast,
};
