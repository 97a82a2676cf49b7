/* Questions, reasons and random piles for winlose. */
#include "base/language.h"
#include "lessons/winlose/winlose.h"

enum { MOST_CHOICES = 8, LISTED = 5 };

/* Only where some moves win and some do not. */
static bool ask_for_move(const Moment *settled, Question *question)
{
    const WinloseInput *input = settled->input;
    const Winlose *state = settled->frame;
    const Options options = input->options[state->at];
    size_t winning = 0;
    for (size_t i = 0; i < options.count; i++)
        winning += !state->colours[options.to[i]].wins;
    if (winning == 0 || winning == options.count)
        return false;

    question->kind = N_("winning moves");
    text_say(&question->words,
             winlose_is_pile(input)
                 ? _("The player to move at %s can win. How many stones should that player take?")
                 : _("The player to move at %s can win. Where should that player move?"),
             winlose_name(input, state->at));
    question->answer = winlose_move_name(input, state->at, state->colours[state->at].move);
    for (size_t i = 0; i < options.count; i++) {
        const Label move = winlose_move_name(input, state->at, options.to[i]);
        if (options.count <= MOST_CHOICES)
            question_offer(question, move, winlose_subject(options.to[i]));
        if (state->colours[options.to[i]].wins)
            question_foresee(question, move, "%s", _("A move to a W lets the other player win."));
        else
            question_accept(question, move);
    }
    return true;
}

static void ask_for_letter(const Moment *settled, Question *question)
{
    const WinloseInput *input = settled->input;
    const Winlose *state = settled->frame;
    const Options options = input->options[state->at];
    question->kind = N_("winning and losing positions");
    text_say(&question->words, _("Does the player to move at %s win (W) or lose (L)?"),
             winlose_name(input, state->at));
    question_offer(question, label("W"), NO_SUBJECT);
    question_offer(question, label("L"), NO_SUBJECT);
    question->answer = label(settled->kind == WINLOSE_WIN ? "W" : "L");
    if (settled->kind == WINLOSE_LOSE)
        question_foresee(question, label("W"), "%s",
                         _("After a move to a W, it is the other player who wins."));
    else if (settled->kind == WINLOSE_WIN && options.count > 1)
        question_foresee(question, label("L"), "%s",
                         _("A W needs only one good move, not all of them."));
}

/* Most positions are W, so every second one is asked for its move and not for its letter. */
static bool ask(const Moment *settled, Question *question)
{
    const Winlose *state = settled->frame;
    question->subject = winlose_subject(state->at);
    if (settled->kind == WINLOSE_MOVE)
        return ask_for_move(settled, question);
    if (settled->kind != WINLOSE_WIN || state->winning % 2 == 1 || !ask_for_move(settled, question))
        ask_for_letter(settled, question);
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
    if (open.count == 0)
        text_say(&explanation->words,
                 _("%s has no letter yet, but it is ready: no move from it leads to a position "
                   "without a letter."),
                 winlose_name(input, position));
    else
        text_say(&explanation->words,
                 _("%s has no letter yet. It can move to %s, and such positions must get their "
                   "letters first."),
                 winlose_name(input, position), winlose_list_positions(input, open, LISTED).text);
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
    return label(PLURAL("%s move looked at", "%s moves looked at", state->examined),
                 label_grouped(state->examined).text);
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
