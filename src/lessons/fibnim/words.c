/* What is said at each step of fibnim. */
#include "lessons/fibnim/fibnim.h"

void fibnim_state_problem(const void *input, Text *text)
{
    const int64_t stones = ((const FibnimInput *)input)->opening.stones;
    const Label whole = label(
        PLURAL("Take from %s stone, at most twice the last move. The last stone wins.",
               "Take from %s stones, at most twice the last move. The last stone wins.", stones),
        label_grouped(stones).text);
    if (text_columns(whole.text) <= PROBLEM_MAX_WIDTH)
        text_say(text, "%s", whole.text);
    else
        text_say(text, _("Take stones in turn, at most twice the last move. The last stone wins."));
}

void fibnim_add_sum(Text *text, int64_t stones)
{
    enum { MOST_TERMS = 6, LAST_TERMS = 2 };
    const Zeckendorf sum = zeckendorf_of(stones);
    if (sum.count == 1) {
        text_say(text, _("%s is a Fibonacci number."), label_number(stones).text);
        return;
    }
    const bool is_long = sum.count > MOST_TERMS;
    Label terms = is_long ? label("…") : label_number(sum.terms[0]);
    for (int i = is_long ? sum.count - LAST_TERMS : 1; i < sum.count; i++)
        terms = label("%s + %" PRId64, terms.text, sum.terms[i]);
    text_say(text, _("%s = %s."), label_number(stones).text, terms.text);
}

void fibnim_add_verdict(Text *text, const Moment *moment, int node)
{
    const Heap heap = ((const FibnimInput *)moment->input)->nodes[node].heap;
    const int winning_take = ((const Fibnim *)moment->frame)->winning_takes[node];
    const int stones = (int)heap.stones;
    const int limit = (int)heap.limit;
    if (limit >= stones)
        text_say(
            text,
            PLURAL("With %d stone and a limit of %d, the player to move can take it and win: W.",
                   "With %d stones and a limit of %d, the player to move can take them all and "
                   "win: W.",
                   stones),
            stones, limit);
    else if (winning_take > 0)
        text_say(text,
                 PLURAL("With %d stone and a limit of %d, taking %d gives the other player a "
                        "losing position (L). So the player to move wins: W.",
                        "With %d stones and a limit of %d, taking %d gives the other player a "
                        "losing position (L). So the player to move wins: W.",
                        stones),
                 stones, limit, winning_take);
    else
        text_say(text,
                 PLURAL("With %d stone and a limit of %d, every move gives the other player a "
                        "winning position (W). So the player to move loses: L.",
                        "With %d stones and a limit of %d, every move gives the other player a "
                        "winning position (W). So the player to move loses: L.",
                        stones),
                 stones, limit);
}

static void ask_about_node(Heap heap, Text *text)
{
    text_say(text,
             PLURAL("With %d stone and a limit of %d, every move leads to a position that already "
                    "has W or L. Does the player to move win or lose?",
                    "With %d stones and a limit of %d, every move leads to a position that already "
                    "has W or L. Does the player to move win or lose?",
                    heap.stones),
             (int)heap.stones, (int)heap.limit);
}

static void ask_for_term(const FibnimInput *input, const Zeckendorf *sum, Text *text)
{
    if (sum->count > 0) {
        text_say(
            text,
            _("The terms so far leave %s. Which is the largest Fibonacci number that fits in it?"),
            label_grouped(sum->rest).text);
        return;
    }
    text_say(text, input->node_count > 0
                       ? _("A tree soon grows too large. It is faster to write the pile as a sum "
                           "of Fibonacci numbers.")
                       : _("To find the best move, write the pile as a sum of Fibonacci numbers."));
    text_say(text, _("Which is the largest one that fits in %s?"), label_grouped(sum->rest).text);
}

static void explain_term(const Zeckendorf *sum, Text *text)
{
    const Label term = label_grouped(zeckendorf_smallest(sum));
    if (sum->rest > 0)
        text_say(text,
                 _("%s is the largest Fibonacci number that fits, so it is a term of the sum. It "
                   "leaves %s."),
                 term.text, label_grouped(sum->rest).text);
    else if (sum->count == 1)
        text_say(text, _("%s is a Fibonacci number, so the whole pile is one term."), term.text);
    else
        text_say(text,
                 _("%s is a Fibonacci number, so it is the last term of the sum. Each term is more "
                   "than twice the one after it."),
                 term.text);
}

static void ask_about_limit(const Fibnim *state, Text *text)
{
    const Heap heap = state->heap;
    text_say(text,
             PLURAL("%s stone remains, and Player %d may take up to %s.",
                    "%s stones remain, and Player %d may take up to %s.", heap.stones),
             label_grouped(heap.stones).text, fibnim_player(state->moves),
             label_grouped(fibnim_reach(heap)).text);
    text_say(text, state->sum.count == 1 ? _("The pile is one Fibonacci number, so only taking it "
                                             "all wins. Is the limit enough for that?")
                                         : _("Taking the smallest term leaves the other player a "
                                             "losing position. Is the limit enough for it?"));
}

static void explain_take(const Fibnim *state, Text *text)
{
    const Zeckendorf *sum = &state->sum;
    const int64_t take = zeckendorf_smallest(sum);
    if (sum->count == 1)
        text_say(text, _("Player %d takes the only term, %s, and so gets the last stone."),
                 fibnim_player(state->moves - 1), label_grouped(take).text);
    else
        text_say(
            text,
            _("Player %d takes the smallest term, %s. Player %d may take at most %s, too little "
              "for the next term, %s, and so is in a losing position."),
            fibnim_player(state->moves - 1), label_grouped(take).text, fibnim_player(state->moves),
            label_grouped(2 * take).text, label_grouped(sum->terms[sum->count - 2]).text);
}

static void state_result(const Fibnim *state, Text *text)
{
    const int winner = fibnim_player(!state->first_wins);
    if (state->is_folded)
        text_say(text,
                 PLURAL("Player %d wins after more than %d move.",
                        "Player %d wins after more than %d moves.", state->moves),
                 winner, state->moves);
    else
        text_say(
            text,
            PLURAL("Player %d wins after %d move.", "Player %d wins after %d moves.", state->moves),
            winner, state->moves);
    text_say(text,
             state->first_wins ? _("Here is the first pile again: Player 1 was allowed to take its "
                                   "smallest term, %s, and that decided the game.")
                               : _("Here is the first pile again: Player 1 was not allowed to take "
                                   "its smallest term, %s, and that decided the game."),
             label_grouped(zeckendorf_smallest(&state->sum)).text);
}

void fibnim_narrate(const Moment *moment, Text *text)
{
    const FibnimInput *input = moment->input;
    const Fibnim *state = moment->frame;
    const Heap heap = state->heap;
    switch ((FibnimKind)moment->kind) {
    case FIBNIM_START:
        text_say(text,
                 _("Player 1 may take up to %s first. After that, the limit is twice what the "
                   "other player just took. Who can get the last stone?"),
                 label_grouped(fibnim_reach(heap)).text);
        break;
    case FIBNIM_LOOK:
        ask_about_node(input->nodes[state->coloured].heap, text);
        break;
    case FIBNIM_COLOUR:
        fibnim_add_verdict(text, moment, state->coloured - 1);
        break;
    case FIBNIM_SEEK:
        ask_for_term(input, &state->sum, text);
        break;
    case FIBNIM_TERM:
        explain_term(&state->sum, text);
        break;
    case FIBNIM_WEIGH:
        ask_about_limit(state, text);
        break;
    case FIBNIM_TAKE:
        explain_take(state, text);
        break;
    case FIBNIM_STALL:
        text_say(
            text,
            _("The smallest term, %s, is over the limit of %s. After any move, the other player "
              "can take the new smallest term, and wins. Player %d takes just 1."),
            label_grouped(zeckendorf_smallest(&state->sum)).text, label_grouped(heap.limit).text,
            fibnim_player(state->moves - 1));
        break;
    case FIBNIM_DONE:
        state_result(state, text);
        break;
    case FIBNIM_PLAY:
        break;
    }
}
