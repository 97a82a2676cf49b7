/* Questions, reasons and random piles for winlose. */
#include "base/language.h"
#include "lessons/winlose/winlose.h"

enum { MOST_CHOICES = 8 };

static bool ask_for_move(const Moment *settled, Question *question)
{
    const WinloseInput *input = settled->input;
    const Winlose *state = settled->frame;
    const Colouring *here = &state->colours[state->at];
    const Options options = input->options[state->at];
    if (!here->wins || options.count < 2)
        return false;
    text_add(&question->words,
             winlose_is_pile(input)
                 ? "The player at %s can win. How many stones should it take? If several amounts "
                   "win, give the smallest."
                 : "The player at %s can win. Where should it move? If several moves win, give "
                   "the first of: ",
             winlose_name(input, state->at));
    if (!winlose_is_pile(input)) {
        winlose_add_options(&question->words, input, options, "and");
        text_add(&question->words, ".");
    }
    for (size_t i = 0; options.count <= MOST_CHOICES && i < options.count; i++)
        question_offer(question, winlose_move_name(input, state->at, options.to[i]),
                       winlose_subject(options.to[i]));
    question->answer = winlose_move_name(input, state->at, here->move);
    return true;
}

static bool ask(const Moment *settled, Question *question)
{
    const Winlose *state = settled->frame;
    question->subject = winlose_subject(state->at);
    if (settled->kind == WINLOSE_MOVE)
        return ask_for_move(settled, question);
    text_add(&question->words,
             "Whoever cannot move loses. Does the player to move at %s win (W) or lose (L)?",
             winlose_name(settled->input, state->at));
    question_offer(question, label("W"), NO_SUBJECT);
    question_offer(question, label("L"), NO_SUBJECT);
    question->answer = label(settled->kind == WINLOSE_WIN ? "W" : "L");
    return true;
}

static void explain_unmarked(const Moment *moment, Vertex position, Explanation *explanation)
{
    const WinloseInput *input = moment->input;
    const Winlose *state = moment->frame;
    const Options options = input->options[position];
    Options open = {0};
    for (size_t i = 0; i < options.count; i++)
        if (!stamp_shows(state->colours[options.to[i]].coloured, moment)) {
            APPEND(explanation->words.arena, open.to, open.count, options.to[i]);
            explanation_cite(explanation, winlose_subject(options.to[i]));
        }
    text_add(&explanation->words, "%s has no letter yet", winlose_name(input, position));
    if (open.count == 0) {
        text_add(&explanation->words, ", but it is ready: none of its moves leads to a position "
                                      "without one.");
        return;
    }
    text_add(&explanation->words, ". It waits for ");
    winlose_add_options(&explanation->words, input, open, "and");
    text_add(&explanation->words, ", to which it can move.");
}

static void explain(const Moment *moment, Subject subject, Explanation *explanation)
{
    const WinloseInput *input = moment->input;
    const Vertex position = (Vertex)(subject - winlose_subject(0));
    const Colouring *colouring = &((const Winlose *)moment->frame)->colours[position];
    const Options options = input->options[position];
    if (!stamp_shows(colouring->coloured, moment)) {
        explain_unmarked(moment, position, explanation);
        return;
    }
    explanation->step = colouring->coloured;
    winlose_add_verdict(&explanation->words, moment, position);
    for (size_t i = 0; i < options.count; i++)
        if (!colouring->wins || options.to[i] == colouring->move)
            explanation_cite(explanation, winlose_subject(options.to[i]));
}

static void invent(Invention *invention)
{
    if (invention->given[WINLOSE_MOVES].is_set)
        return;
    const int64_t pile = random_between(&invention->random, 9, 16);
    const int64_t least = random_between(&invention->random, 1, 2);
    const int64_t middle = least + random_between(&invention->random, 1, 3);
    const int64_t most = middle + random_between(&invention->random, 1, 3);
    invention_set(invention, "pile", label_number(pile).text);
    invention_set(invention, "take",
                  label("%" PRId64 " %" PRId64 " %" PRId64, least, middle, most).text);
}

/* The first player must win, but not by the first move that comes to hand. */
static bool is_instructive(const Moment *end)
{
    const WinloseInput *input = end->input;
    const Winlose *state = end->frame;
    const Colouring *start = &state->colours[input->start];
    return start->wins && start->move != input->options[input->start].to[0] && state->losing >= 3;
}

static Label cost(const Moment *moment)
{
    const Winlose *state = moment->frame;
    return label("%s looked at", label_count(state->examined, "move", "moves").text);
}

static double total_cost(const Moment *end)
{
    return (double)((const Winlose *)end->frame)->examined;
}

/* Other amounts, and so another pattern; a graph is set beside a pile. */
static Label contrast(const void *given)
{
    const WinloseInput *input = given;
    if (!winlose_is_pile(input))
        return label("moves= pile=10");
    const bool is_one_to_three = input->amounts.count == 3 && input->amounts.items[2] == 3;
    return label("take=%s", is_one_to_three ? "1,3,4" : "1,2,3");
}

const Tutor winlose_tutor = {
    .decisions = AT(WINLOSE_DEAD_END) | AT(WINLOSE_WIN) | AT(WINLOSE_LOSE) | AT(WINLOSE_MOVE),
    .ask = ask,
    .explain = explain,
    .invent = invent,
    .vary = winlose_vary,
    .counts = {1, WINLOSE_MAX_POSITIONS},
    .is_instructive = is_instructive,
    .cost = cost,
    .total_cost = total_cost,
    .cost_unit = N_("moves looked at"),
    .contrast = contrast,
};
