/* What a lecturer would say at each step of minimax. */
#include "lessons/minimax/state.h"

/* The words for one player. */
typedef struct {
    const char *name, *rival, *best, *better, *bound;
} Side;

static const Side *side_at(const MinimaxInput *input, NodeId node)
{
    static const Side min = {"MIN", "MAX", "smallest", "lower", "β"};
    static const Side max = {"MAX", "MIN", "largest", "higher", "α"};
    return minimax_is_max(input, node) ? &max : &min;
}

static void say_start(const MinimaxInput *input, Text *text)
{
    text_add(text, "MAX wants a large leaf and MIN a small one, and %s moves first. ",
             side_at(input, 0)->name);
    if (input->prune == PRUNE_NO)
        text_add(text, "Which leaf does the game reach if both play their best?");
    else
        text_add(text, "What is the game worth, and how many of the %s must be read to know?",
                 label_count(input->tree.nodes[0].leaves, "leaf", "leaves").text);
}

static void say_enter(const MinimaxInput *input, const MinimaxCall *call, Text *text)
{
    const Side *side = side_at(input, call->node);
    const bool max_has = input->prune != PRUNE_NO && call->alpha != -SCORE_INFINITY;
    const bool min_has = input->prune != PRUNE_NO && call->beta != SCORE_INFINITY;
    text_add(text, "%s is to move, and will take the %s of %s.", side->name, side->best,
             label_count(input->tree.nodes[call->node].children, "child", "children").text);
    if (max_has && min_has)
        text_add(text, " Only values between α = %" PRId64 " and β = %" PRId64 " can still matter.",
                 call->alpha, call->beta);
    else if (max_has)
        text_add(text, " MAX is already sure of α = %" PRId64 " by another move.", call->alpha);
    else if (min_has)
        text_add(text, " MIN can already hold the game to β = %" PRId64 " by another move.",
                 call->beta);
    else if (input->prune != PRUNE_NO)
        text_add(text, " Neither player is sure of anything yet: α = -∞, β = ∞.");
}

static void say_update(const MinimaxInput *input, const Minimax *state, Text *text)
{
    const MinimaxCall *call = &state->calls[state->depth];
    const Side *side = side_at(input, call->node);
    const NodeId child = minimax_child(input, call->node, call->weighed - 1);
    const Verdict *heard = &state->verdicts[child];
    text_add(text, "Child %" PRIu32 " is worth %s", minimax_move(input, child),
             bound_words(heard->value, heard->bound).text);
    if (call->best != child) {
        text_add(text, ", no %s than the %" PRId64 " that %s has seen here, so nothing changes.",
                 side->better, call->value, side->name);
        return;
    }
    if (call->weighed == 1)
        text_add(text, ". It is the first that %s has seen here, so v = %" PRId64 ".", side->name,
                 call->value);
    else
        text_add(text, ", %s than any before it, so %s prefers it: v = %" PRId64 ".", side->better,
                 side->name, call->value);
    if (input->prune == PRUNE_NO)
        return;

    /* The child was called with the bound as it was before. */
    const bool is_max = minimax_is_max(input, call->node);
    const Score before = is_max ? call[1].alpha : call[1].beta;
    const Score now = is_max ? call->alpha : call->beta;
    if (now == before)
        text_add(text, " %s stays %" PRId64 ", which %s has elsewhere.", side->bound, now,
                 side->name);
    else
        text_add(text, " %s %s from %s to %" PRId64 ".", side->bound, is_max ? "rises" : "falls",
                 score_label(before).text, now);
}

/* A bound is handed down, so the move that set it may lie far above the node that it cuts. */
static Label origin_of_bound(const MinimaxInput *input, const Minimax *state, NodeId cut)
{
    const GameNode *nodes = input->tree.nodes;
    const int levels = nodes[cut].depth - nodes[nodes[state->verdicts[cut].limiter].parent].depth;
    return levels == 1 ? label("elsewhere") : label("from %d levels further up", levels);
}

static void say_cut(const MinimaxInput *input, const Minimax *state, Text *text)
{
    const MinimaxCall *call = &state->calls[state->depth];
    const Side *side = side_at(input, call->node);
    const bool is_max = minimax_is_max(input, call->node);
    const int64_t skipped = input->tree.nodes[call->node].children - call->weighed;
    text_add(text, "%s can get %s here, and %s already has %" PRId64 " %s. ", side->name,
             label("%" PRId64 " or %s", call->value, is_max ? "more" : "less").text, side->rival,
             is_max ? call->beta : call->alpha, origin_of_bound(input, state, call->node).text);
    text_add(text, "%s %s, so the other %s no look.", side->rival,
             call->alpha == call->beta ? "gains nothing by coming here" : "will never come here",
             skipped == 1 ? "child needs" : label("%" PRId64 " children need", skipped).text);
}

static void say_return(const MinimaxInput *input, const MinimaxCall *call, Text *text)
{
    const Side *side = side_at(input, call->node);
    text_add(text, "%s has seen every child. The %s is %s, so that is what this node is worth.",
             side->name, side->best, bound_words(call->value, call->bound).text);
    if (call->bound != BOUND_EXACT)
        text_add(text, " It is only a bound, since there was a cut below.");
}

static void say_done(const MinimaxInput *input, const Minimax *state, Text *text)
{
    text_add(text, "The game is worth %" PRId64 ", and %s gets that by move %" PRIu32 ". ",
             state->calls[0].value, side_at(input, 0)->name,
             minimax_move(input, state->calls[0].best));
    text_add(text, "The search visited %s of %s nodes and read %s of %s.",
             label_grouped(state->visited).text, label_grouped((int64_t)input->tree.count).text,
             label_grouped(state->evaluated).text,
             label_count(input->tree.nodes[0].leaves, "leaf", "leaves").text);
}

void minimax_narrate(const Moment *moment, Text *text)
{
    const MinimaxInput *input = moment->input;
    const Minimax *state = moment->frame;
    const MinimaxCall *call = &state->calls[state->depth];
    switch ((MinimaxKind)moment->kind) {
    case MINIMAX_START:
        say_start(input, text);
        break;
    case MINIMAX_ENTER:
        say_enter(input, call, text);
        break;
    case MINIMAX_LEAF:
        text_add(text, "The game ends at this leaf, so its value, %" PRId64 ", goes back up to %s.",
                 call->value, side_at(input, call[-1].node)->name);
        break;
    case MINIMAX_UPDATE:
        say_update(input, state, text);
        break;
    case MINIMAX_CUT:
        say_cut(input, state, text);
        break;
    case MINIMAX_RETURN:
        say_return(input, call, text);
        break;
    case MINIMAX_DONE:
    case MINIMAX_PLAY:
        say_done(input, state, text);
        break;
    }
}
