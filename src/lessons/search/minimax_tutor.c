/* Questions, reasons and random trees for minimax and alphabeta. */
#include "lessons/search/minimax.h"
#include "run/tutor.h"

enum { MOST_RANDOM_LEAVES = 16, LARGEST_RANDOM_LEAF = 20 };

static const char *player_at(const MinimaxInput *input, NodeId node)
{
    return minimax_is_max(input, node) ? "MAX" : "MIN";
}

static bool ask_for_value(const Moment *settled, const MinimaxCall *call, Question *question)
{
    const MinimaxInput *input = settled->input;
    const GameNode *node = &input->tree.nodes[call->node];
    if (settled->kind != MINIMAX_UPDATE || call->weighed < node->children || node->children == 1)
        return false;
    text_add(&question->words,
             "Every child of the marked node has its value. What is the node worth?");
    text_add(&question->reason, "%s moves here, and takes the %s child: %" PRId64 ".",
             player_at(input, call->node),
             minimax_is_max(input, call->node) ? "largest" : "smallest", call->value);
    question->answer = label_number(call->value);
    return true;
}

static void ask_for_window(const Moment *settled, const MinimaxCall *call, Question *question)
{
    text_add(&question->words,
             "The child returns %" PRId64 " to the marked %s node. What are its α and β now? Type "
             "both; inf is ∞.",
             call[1].value, player_at(settled->input, call->node));
    question->answer = label("%s %s", score_label(call->alpha).text, score_label(call->beta).text);
}

static bool ask_for_cut(const Moment *settled, const MinimaxCall *call, Question *question)
{
    const MinimaxInput *input = settled->input;
    const bool is_cut = settled->kind == MINIMAX_CUT;
    if (call->weighed == 0 || call->alpha == -SCORE_INFINITY || call->beta == SCORE_INFINITY)
        return false;
    text_add(&question->words, "The marked %s node has more children. Is there a cut?",
             player_at(input, call->node));
    question_yes_or_no(question, is_cut);
    if (!is_cut)
        text_add(&question->reason,
                 "α = %" PRId64 " is %s β = %" PRId64 ", so the next child may still matter.",
                 call->alpha, call->alpha < call->beta ? "below" : "not above", call->beta);
    return true;
}

static bool ask(const Moment *settled, Question *question)
{
    const MinimaxInput *input = settled->input;
    const Minimax *state = settled->frame;
    const bool is_descent = settled->kind == MINIMAX_ENTER || settled->kind == MINIMAX_LEAF;
    if (is_descent && state->depth == 0)
        return false;
    const MinimaxCall *call = &state->calls[state->depth - is_descent];
    question->subject = minimax_subject(call->node);
    if (input->prune == PRUNE_NO)
        return ask_for_value(settled, call, question);
    if (settled->kind != MINIMAX_UPDATE)
        return ask_for_cut(settled, call, question);
    ask_for_window(settled, call, question);
    return true;
}

static void explain_finished(const Moment *moment, NodeId id, Explanation *explanation)
{
    const MinimaxInput *input = moment->input;
    const Verdict *verdict = &((const Minimax *)moment->frame)->verdicts[id];
    const GameNode *node = &input->tree.nodes[id];
    const bool is_max = minimax_is_max(input, id);
    explanation->step = verdict->stamp;
    if (node->children == 0) {
        text_add(&explanation->words,
                 "A leaf: the game ends here, worth %" PRId64 ". It has been read.", node->value);
        return;
    }
    explanation_cite(explanation, minimax_subject(verdict->best));
    text_add(&explanation->words,
             "%s moves here. The %s value that it saw is %s, from child %" PRIu32 ".",
             player_at(input, id), is_max ? "largest" : "smallest",
             label_number(verdict->value).text, minimax_move(input, verdict->best));
    if (verdict->weighed < node->children)
        text_add(&explanation->words, " The rest were pruned, so the true value may be %s.",
                 is_max ? "higher" : "lower");
    else if (verdict->bound != BOUND_EXACT)
        text_add(&explanation->words, " That is only a bound, so this is one too.");
}

static void explain_pruned(const Moment *moment, NodeId cut, Explanation *explanation)
{
    const MinimaxInput *input = moment->input;
    const Verdict *verdicts = ((const Minimax *)moment->frame)->verdicts;
    const Verdict *verdict = &verdicts[cut];
    explanation->step = verdict->stamp;
    explanation_cite(explanation, minimax_subject(cut));
    explanation_cite(explanation, minimax_subject(verdict->limiter));
    text_add(&explanation->words,
             "Pruned: %s could already get %" PRId64 " at the node above, while %s had %" PRId64
             " by another move. Nothing here could bring %s back.",
             player_at(input, cut), verdict->value, minimax_is_max(input, cut) ? "MIN" : "MAX",
             verdicts[verdict->limiter].value, minimax_is_max(input, cut) ? "MIN" : "MAX");
}

static void explain_open(const Moment *moment, const MinimaxCall *call, Explanation *explanation)
{
    text_add(&explanation->words, "The search is still inside this %s node",
             player_at(moment->input, call->node));
    if (call->weighed == 0) {
        text_add(&explanation->words, ", and no child has reported yet.");
        return;
    }
    explanation_cite(explanation, minimax_subject(call->best));
    text_add(&explanation->words, ". Its best child so far, number %" PRIu32 ", returned %s.",
             minimax_move(moment->input, call->best), bound_label(call->value, call->bound).text);
}

static void explain(const Moment *moment, Subject subject, Explanation *explanation)
{
    const MinimaxInput *input = moment->input;
    const Minimax *state = moment->frame;
    const NodeId id = (NodeId)(subject - minimax_subject(0));
    const NodeId reached = minimax_nearest_reached(moment, id);
    if (minimax_is_finished(moment, reached))
        (reached == id ? explain_finished : explain_pruned)(moment, reached, explanation);
    else if (minimax_is_on_path(moment, id))
        explain_open(moment, &state->calls[input->tree.nodes[id].depth], explanation);
    else
        text_add(&explanation->words, "The search has not come to this %s yet.",
                 input->tree.nodes[id].children > 0 ? "node" : "leaf");
}

static void invent(Invention *invention)
{
    const Value *branching = &invention->given[MINIMAX_BRANCHING];
    const int64_t children =
        branching->is_set ? branching->number : random_between(&invention->random, 2, 4);
    int64_t count = children;
    while (children > 1 &&
           (count == children ? count <= 100 : count * children <= MOST_RANDOM_LEAVES))
        count *= children;

    Text leaves = text_new(invention->keys.arena);
    for (int64_t i = 0; i < count; i++)
        text_add(&leaves, "%s%" PRId64, i > 0 ? " " : "",
                 random_between(&invention->random, 1, LARGEST_RANDOM_LEAF));
    if (!invention->given[MINIMAX_LEAVES].is_set)
        invention_set(invention, "branching", label_number(children).text);
    invention_set(invention, "leaves", leaves.chars);
}

/* The first move must not be the best, and pruning must have something to show. */
static bool is_instructive(const Moment *end)
{
    const MinimaxInput *input = end->input;
    const Minimax *state = end->frame;
    return minimax_move(input, state->calls[0].best) > 1 &&
           (input->prune == PRUNE_NO || state->pruned >= 2);
}

static Label cost(const Moment *moment)
{
    const Minimax *state = moment->frame;
    return label("%s read", label_count(state->evaluated, "leaf", "leaves").text);
}

static Label contrast(const void *input)
{
    return label("prune=%s", ((const MinimaxInput *)input)->prune == PRUNE_NO ? "yes" : "no");
}

const Tutor minimax_tutor = {
    .decisions = AT(MINIMAX_ENTER) | AT(MINIMAX_LEAF) | AT(MINIMAX_UPDATE) | AT(MINIMAX_CUT),
    .ask = ask,
    .explain = explain,
    .invent = invent,
    .is_instructive = is_instructive,
    .cost = cost,
    .contrast = contrast,
};
