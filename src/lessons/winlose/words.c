/* What is said at each step of winlose. */
#include "lessons/winlose/winlose.h"

enum { LISTED = 4 };

static const char *player(int turn)
{
    return turn % 2 == 0 ? "first" : "second";
}

void winlose_add_options(Text *text, const WinloseInput *input, Options options,
                         const char *conjunction)
{
    const size_t listed = options.count > LISTED + 1 ? LISTED : options.count;
    for (size_t i = 0; i < listed; i++) {
        text_add_separator(text, i, listed + (listed < options.count), conjunction);
        text_add(text, "%s", winlose_name(input, options.to[i]));
    }
    if (listed < options.count)
        text_add(text, " %s %zu others", conjunction, options.count - listed);
}

static void state_problem(const WinloseInput *input, Text *text)
{
    const Numbers amounts = input->amounts;
    if (!winlose_is_pile(input)) {
        text_add(text, "Two players take turns to move along an arrow");
    } else if (amounts.count > LISTED) {
        text_add(text, "Two players in turn take one of %zu amounts from a pile of %s",
                 amounts.count, winlose_name(input, input->start));
    } else {
        text_add(text, "Two players in turn take ");
        for (size_t i = 0; i < amounts.count; i++) {
            text_add_separator(text, i, amounts.count, "or");
            text_add(text, "%" PRId64, amounts.items[i]);
        }
        text_add(text, " from a pile of %s", winlose_name(input, input->start));
    }
    text_add(text, ", and whoever cannot move loses. From which positions can the player to move "
                   "force a win?");
}

static Label move_words(const WinloseInput *input, Vertex from, Vertex to)
{
    if (winlose_is_pile(input))
        return label("takes %" PRIu32 " and leaves %" PRIu32, from - to, to);
    return label("moves to %s", winlose_name(input, to));
}

void winlose_add_verdict(Text *text, const Moment *moment, Vertex position)
{
    const WinloseInput *input = moment->input;
    const Colouring *colouring = &((const Winlose *)moment->frame)->colours[position];
    const Options options = input->options[position];
    const char *name = winlose_name(input, position);
    if (options.count == 0) {
        text_add(text, "Whoever cannot move loses, so the dead end %s is a losing position.", name);
    } else if (colouring->wins) {
        text_add(text,
                 "%s is a winning position: whoever %s hands the opponent a losing one. One such "
                 "move is enough.",
                 name, move_words(input, position, colouring->move).text);
    } else {
        text_add(text, "%s is a losing position: %s, to ", name,
                 options.count > 1 ? "every move" : "its only move");
        winlose_add_options(text, input, options, "or");
        text_add(text, ", hands the opponent a winning one.");
    }
}

static void state_result(const WinloseInput *input, const Winlose *state, Text *text)
{
    if (state->colours[state->at].move == NO_POSITION)
        text_add(text, "The %s player is stuck at %s and loses. ", player(state->played),
                 winlose_name(input, state->at));
    else
        text_add(text, "So it goes on past move %d, and the %s player wins. ", state->played,
                 player(!state->colours[input->start].wins));
    text_add(text, "Of %s, %s won and %s lost; it took %s, one for each move.",
             label_count(state->winning + state->losing, "position", "positions").text,
             label_count(state->winning, "is", "are").text, label_grouped(state->losing).text,
             label_count(state->examined, "look", "looks").text);
}

void winlose_narrate(const Moment *moment, Text *text)
{
    const WinloseInput *input = moment->input;
    const Winlose *state = moment->frame;
    const Colouring *here = &state->colours[state->at];
    const Options options = input->options[state->at];
    const char *name = winlose_name(input, state->at);
    switch ((WinloseKind)moment->kind) {
    case WINLOSE_START:
        state_problem(input, text);
        break;
    case WINLOSE_LOOK:
        text_add(text, "From %s there is %s", name, options.count > 0 ? "a move to " : "no move");
        winlose_add_options(text, input, options, "or");
        text_add(text, "%s. Does the player to move at %s win or lose?",
                 options.count > 0 ? ", already marked" : " at all", name);
        break;
    case WINLOSE_DEAD_END:
    case WINLOSE_WIN:
    case WINLOSE_LOSE:
        winlose_add_verdict(text, moment, state->at);
        break;
    case WINLOSE_TURN:
        text_add(text, "%sThe %s player is at %s and can move to ",
                 state->played == 0 ? "All is marked, so let us play. " : "", player(state->played),
                 name);
        winlose_add_options(text, input, options, "or");
        text_add(text, ". What do the letters advise?");
        break;
    case WINLOSE_MOVE:
        text_add(text, "%s %s player %s%s.", here->wins ? "The" : "No move leads to an L. The",
                 player(state->played), move_words(input, state->at, here->move).text,
                 here->wins ? ", an L: whatever the opponent does there, it cannot reach another L"
                            : ", and can only hope for a mistake");
        break;
    case WINLOSE_DONE:
        state_result(input, state, text);
        break;
    case WINLOSE_PLAY:
        break;
    }
}
