/* What is said at each step of fibnim. */
#include "lessons/fibnim/fibnim.h"

static Label stones(int64_t count)
{
    return label_count(count, "stone", "stones");
}

void fibnim_add_verdict(Text *text, const Moment *moment, int node)
{
    const Heap heap = ((const FibnimInput *)moment->input)->nodes[node].heap;
    const int winning_take = ((const Fibnim *)moment->frame)->winning_takes[node];
    if (heap.limit >= heap.stones)
        text_add(text,
                 "With %s left and a limit of %" PRId64 ", the player to move takes the last "
                 "stone at once: a winning position.",
                 stones(heap.stones).text, heap.limit);
    else if (winning_take > 0)
        text_add(text,
                 "Taking %d hands the opponent a losing position, so %s with a limit of %" PRId64
                 " win.",
                 winning_take, stones(heap.stones).text, heap.limit);
    else
        text_add(text,
                 "Every move hands the opponent a winning position, so %s with a limit of %" PRId64
                 " lose.",
                 stones(heap.stones).text, heap.limit);
}

static void ask_for_term(const FibnimInput *input, const Zeckendorf *sum, Text *text)
{
    if (sum->count == 0)
        text_add(text, "%s the pile into Fibonacci numbers. ",
                 input->node_count > 0 ? "A tree soon grows too large. The short cut is to split"
                                       : "To find the right move, split");
    text_add(text, "Which is the largest %s that fits in %s%s?",
             sum->count == 0 ? "one" : "Fibonacci number", sum->count == 0 ? "" : "the remaining ",
             label_grouped(sum->rest).text);
}

static void explain_term(const Zeckendorf *sum, Text *text)
{
    const int64_t term = zeckendorf_smallest(sum);
    if (sum->rest == 0)
        text_add(text, "%s is itself a Fibonacci number, so %s.", label_grouped(term).text,
                 sum->count == 1 ? "the whole pile is a single term"
                                 : "the sum is complete, and no two of its terms are neighbours");
    else
        text_add(text, "%s fits and leaves %s, too little for its neighbour %s.",
                 label_grouped(term).text, label_grouped(sum->rest).text,
                 label_grouped(fibonacci(fibonacci_rank(term) - 1)).text);
}

static void explain_take(const Fibnim *state, Text *text)
{
    const Zeckendorf *sum = &state->sum;
    const int64_t take = zeckendorf_smallest(sum);
    text_add(text, "The %s player takes the smallest term, %s", fibnim_player(state->moves - 1),
             label_grouped(take).text);
    if (sum->count == 1)
        text_add(text, ", which is all that is left.");
    else
        text_add(text, ". The reply may take only %s, so the next term, %s, is out of its reach.",
                 label_grouped(2 * take).text, label_grouped(sum->terms[sum->count - 2]).text);
}

static void state_result(const Fibnim *state, Text *text)
{
    const Zeckendorf *sum = &state->sum;
    text_add(text, "The %s player wins %s %s. ", fibnim_player(!state->first_wins),
             state->is_folded ? "after more than" : "in",
             label_count(state->moves, "move", "moves").text);
    text_add(text,
             "To recap, the opening pile again: its smallest term, %s, was %s the limit, "
             "as %s showed.",
             label_grouped(zeckendorf_smallest(sum)).text, state->first_wins ? "within" : "beyond",
             label_count(sum->count, "subtraction", "subtractions").text);
}

void fibnim_narrate(const Moment *moment, Text *text)
{
    const FibnimInput *input = moment->input;
    const Fibnim *state = moment->frame;
    const Heap heap = state->heap;
    switch ((FibnimKind)moment->kind) {
    case FIBNIM_START:
        text_add(text, "Of %s, the first move may take ", stones(heap.stones).text);
        if (heap.limit == heap.stones - 1)
            text_add(text, "any but not all");
        else
            text_add(text, "up to %s", label_grouped(heap.limit).text);
        text_add(text, ", and each later one up to twice the last. Who gets the last stone?");
        break;
    case FIBNIM_LOOK:
        text_add(text,
                 "With %s and a limit of %" PRId64 ", every move leads to a position that is "
                 "marked W or L. Does the player to move win or lose?",
                 stones(input->nodes[state->coloured].heap.stones).text,
                 input->nodes[state->coloured].heap.limit);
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
        text_add(text, "The %s player faces %s in %s, and may take up to %s. How many?",
                 fibnim_player(state->moves), stones(heap.stones).text,
                 label_count(state->sum.count, "term", "terms").text,
                 label_grouped(fibnim_reach(heap)).text);
        break;
    case FIBNIM_TAKE:
        explain_take(state, text);
        break;
    case FIBNIM_STALL:
        text_add(text,
                 "Even the smallest term, %s, is beyond the limit of %s, so every move loses. The "
                 "%s player takes 1 and hopes.",
                 label_grouped(zeckendorf_smallest(&state->sum)).text,
                 label_grouped(heap.limit).text, fibnim_player(state->moves - 1));
        break;
    case FIBNIM_DONE:
        state_result(state, text);
        break;
    case FIBNIM_PLAY:
        break;
    }
}
