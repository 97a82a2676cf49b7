/* What is said at each step of winlose. */
#include "lessons/winlose/winlose.h"

enum { LISTED = 5, AMOUNTS_IN_PROBLEM = 8 };

/* The list so far, with item `index` of `count`. Of a long list, the middle is left out. */
static Label list_with(Label list, const char *item, size_t index, size_t count, size_t most)
{
    if (index == 0)
        return label("%s", item);
    if (index + 1 == count)
        return label(count > most ? _("%s, … or %s") : _("%s or %s"), list.text, item);
    return index + 1 < most ? label("%s, %s", list.text, item) : list;
}

Label winlose_list_positions(const WinloseInput *input, Options options, size_t most)
{
    Label list = {""};
    for (size_t i = 0; i < options.count; i++)
        list = list_with(list, winlose_name(input, options.to[i]), i, options.count, most);
    return list;
}

Label winlose_list_amounts(Numbers amounts, size_t most)
{
    Label list = {""};
    for (size_t i = 0; i < amounts.count; i++)
        list = list_with(list, label_number(amounts.items[i]).text, i, amounts.count, most);
    return list;
}

void winlose_state_problem(const void *given, Text *text)
{
    const WinloseInput *input = given;
    const bool is_pile = winlose_is_pile(input);
    const Label whole =
        is_pile
            ? label(PLURAL("%s stone. Take %s in turn; if you cannot, you lose. Who wins?",
                           "%s stones. Take %s in turn; if you cannot, you lose. Who wins?",
                           input->start),
                    label_grouped(input->start).text,
                    winlose_list_amounts(input->amounts, AMOUNTS_IN_PROBLEM).text)
            : label(_("Start at %s. Follow an arrow in turn; if you cannot, you lose. Who wins?"),
                    winlose_name(input, input->start));
    if (text_columns(whole.text) <= PROBLEM_MAX_WIDTH)
        text_say(text, "%s", whole.text);
    else if (is_pile)
        text_say(text, _("Take from a pile of %s in turn; if you cannot, you lose. Who wins?"),
                 label_grouped(input->start).text);
    else
        text_say(text,
                 _("Two players follow an arrow in turn; if you cannot, you lose. Who wins?"));
}

static int player(int turn)
{
    return turn % 2 + 1;
}

void winlose_add_verdict(Text *text, const Moment *moment, Vertex position)
{
    const WinloseInput *input = moment->input;
    const Colouring *colouring = &((const Winlose *)moment->frame)->colours[position];
    const Options options = input->options[position];
    const char *name = winlose_name(input, position);
    if (options.count == 0)
        text_say(text,
                 _("From %s there is no move, so the player to move loses: it is a losing position "
                   "(L)."),
                 name);
    else if (!colouring->wins)
        text_say(text,
                 options.count == 1 ? _("%s is a losing position (L): its only move leads to %s, "
                                        "which is W, so the other player wins.")
                                    : _("%s is a losing position (L): every move leads to a W "
                                        "(%s), so the other player wins."),
                 name, winlose_list_positions(input, options, LISTED).text);
    else if (winlose_is_pile(input))
        text_say(text,
                 _("%s is a winning position (W): take %s and leave %s, which is L, so the other "
                   "player loses. One such move is enough."),
                 name, label_number(position - colouring->move).text,
                 winlose_name(input, colouring->move));
    else
        text_say(text,
                 _("%s is a winning position (W): move to %s, which is L, so the other player "
                   "loses. One such move is enough."),
                 name, winlose_name(input, colouring->move));
}

static void say_move(const WinloseInput *input, const Winlose *state, Text *text)
{
    const Colouring *here = &state->colours[state->at];
    const char *to = winlose_name(input, here->move);
    if (winlose_is_pile(input))
        text_say(text, _("Player %d takes %s and leaves %s."), player(state->played),
                 label_number(state->at - here->move).text, to);
    else
        text_say(text, _("Player %d moves to %s."), player(state->played), to);
    text_say(text,
             here->wins ? _("That is an L, so Player %d has no winning move there.")
                        : _("No move leads to an L, so Player %d will win after any move."),
             player(state->played + 1));
}

static void state_result(const WinloseInput *input, const Winlose *state, Text *text)
{
    if (state->colours[state->at].move == NO_POSITION)
        text_say(text, _("Player %d cannot move from %s, and loses."), player(state->played),
                 winlose_name(input, state->at));
    else
        text_say(text, _("The game goes on after move %d, and Player %d wins."), state->played,
                 player(!state->colours[input->start].wins));
    text_say(
        text,
        PLURAL("To find all the letters (%s W and %s L), we looked once at %s move.",
               "To find all the letters (%s W and %s L), we looked once at each of the %s moves.",
               state->examined),
        label_grouped(state->winning).text, label_grouped(state->losing).text,
        label_grouped(state->examined).text);
}

void winlose_narrate(const Moment *moment, Text *text)
{
    const WinloseInput *input = moment->input;
    const Winlose *state = moment->frame;
    const Options options = input->options[state->at];
    const char *name = winlose_name(input, state->at);
    switch ((WinloseKind)moment->kind) {
    case WINLOSE_START:
        text_say(text, _("We mark each position W if the player to move there can win, and L if "
                         "not. We begin at the end of the game and work back."));
        break;
    case WINLOSE_LOOK:
        if (options.count == 0)
            text_say(text, _("From %s there is no move."), name);
        else
            text_say(text, _("From %s a player can move to %s."), name,
                     winlose_list_positions(input, options, LISTED).text);
        text_say(text, _("Does the player to move at %s win or lose?"), name);
        break;
    case WINLOSE_DEAD_END:
    case WINLOSE_WIN:
    case WINLOSE_LOSE:
        winlose_add_verdict(text, moment, state->at);
        break;
    case WINLOSE_TURN:
        if (state->played == 0)
            text_say(text, _("Every position has its letter, so now we play."));
        text_say(text, _("Player %d is at %s and can move to %s. Does a move lead to an L?"),
                 player(state->played), name, winlose_list_positions(input, options, LISTED).text);
        break;
    case WINLOSE_MOVE:
        say_move(input, state, text);
        break;
    case WINLOSE_DONE:
        state_result(input, state, text);
        break;
    case WINLOSE_PLAY:
        break;
    }
}
