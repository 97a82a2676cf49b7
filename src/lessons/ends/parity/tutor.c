/* Questions and reasons for ends-parity. */
#include "base/language.h"
#include "lessons/ends/ends.h"

enum { MOST_ADDED_BY_HAND = 12 };

static bool ask_for_sum(const Moment *settled, Parity parity, Question *question)
{
    const Numbers *row = settled->input;
    if (row->count > MOST_ADDED_BY_HAND || row->count == 2)
        return false;
    question->answer = label_number(((const Ends *)settled->frame)->sums[parity]);
    text_add(&question->words, "What do the numbers at the %s positions add up to?",
             parity_name(parity));
    text_add(&question->reason, "The position counts, not the value: %" PRId64, row->items[parity]);
    for (size_t position = (size_t)parity + 2; position < row->count; position += 2)
        text_add(&question->reason, " + %s", ends_term(row->items[position]).text);
    text_add(&question->reason, " = %s.", question->answer.text);
    return true;
}

static bool ask(const Moment *settled, Question *question)
{
    const Ends *state = settled->frame;
    if (settled->kind == ENDS_FIRST_TAKES) {
        text_add(&question->words, "First keeps to its plan. Which end does it take?");
        ends_offer_ends(state, question);
        return true;
    }
    if (settled->kind != ENDS_CHOOSE_CLASS)
        return ask_for_sum(settled, settled->kind == ENDS_SUM_ODD ? PARITY_ODD : PARITY_EVEN,
                           question);
    text_add(&question->words, "Which positions should first go for? A tie takes the even ones.");
    for (Parity parity = PARITY_ODD; parity <= PARITY_EVEN; parity++)
        question_offer(question, label("%s", parity_name(parity)), parity_subject(parity));
    question->answer = label("%s", parity_name(state->chosen));
    return true;
}

static void explain_sum(const Moment *moment, Parity parity, Explanation *explanation)
{
    const Ends *state = moment->frame;
    const int64_t other = state->sums[parity_other(parity)];
    for (int position = (int)parity; position < state->count; position += 2)
        explanation_cite(explanation, ends_number_subject(position));
    explanation->step = 1 + (Step)parity;
    text_add(&explanation->words, "The numbers at the %s positions add up to %" PRId64 ".",
             parity_name(parity), state->sums[parity]);
    if (moment->kind >= ENDS_CHOOSE_CLASS)
        text_add(&explanation->words, " The others hold %" PRId64 ", %s first %s.", other,
                 other == state->sums[parity] ? "and on a tie" : "so",
                 parity == state->chosen ? "takes these" : "leaves these to second");
}

static void explain_rest(Stretch rest, Explanation *explanation)
{
    explanation_cite(explanation, ends_number_subject(rest.low));
    explanation_cite(explanation, ends_number_subject(rest.high));
    if (stretch_length(rest) == 1)
        text_add(&explanation->words, "Only position %d is left, an %s one.", rest.low + 1,
                 parity_name(parity_of(rest.low)));
    else
        text_add(&explanation->words,
                 "Positions %d to %d are left: %d numbers, so the ends are %s.", rest.low + 1,
                 rest.high + 1, stretch_length(rest),
                 stretch_length(rest) % 2 == 0 ? "of different classes, and first can choose"
                                               : "of one class, and second has no choice of class");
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
    const Label added = label("%s added", label_grouped(state->count / 2 * classes).text);
    if (moment->kind < ENDS_CHOOSE_CLASS)
        return added;
    return label("%s, first gets %" PRId64, added.text, state->sums[state->chosen]);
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
