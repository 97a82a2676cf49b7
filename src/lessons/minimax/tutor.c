/* Questions, reasons and random trees for minimax and alphabeta. */
#include "lessons/minimax/state.h"
#include "search/score_tutor.h"

enum { MOST_RANDOM_LEAVES = 16, LARGEST_RANDOM_LEAF = 20 };

static Fork fork_at(const MinimaxInput *input, NodeId node, Verdict known)
{
    const bool is_max = minimax_is_max(input, node);
    Fork fork = {"node",
                 "child",
                 "children",
                 is_max ? "MAX" : "MIN",
                 is_max ? "MIN" : "MAX",
                 is_max,
                 minimax_subject(node),
                 known.value,
                 .bound = known.bound};
    if (known.weighed > 0) {
        fork.best = minimax_subject(known.best);
        fork.best_name = label("child %" PRIu32, minimax_move(input, known.best));
    }
    return fork;
}

static Fork fork_of(const MinimaxInput *input, const MinimaxCall *call)
{
    return fork_at(input, call->node,
                   (Verdict){.value = call->value,
                             .best = call->best,
                             .weighed = call->weighed,
                             .bound = call->bound});
}

static bool ask(const Moment *settled, Question *question)
{
    const MinimaxInput *input = settled->input;
    const Minimax *state = settled->frame;
    const bool is_descent = settled->kind == MINIMAX_ENTER || settled->kind == MINIMAX_LEAF;
    if (is_descent && state->depth == 0)
        return false;
    const MinimaxCall *call = &state->calls[state->depth - is_descent];
    const Fork fork = fork_of(input, call);
    const Weighing weighing = {input->prune != PRUNE_NO, call->alpha, call->beta, call->weighed,
                               input->tree.nodes[call->node].children};
    if (settled->kind == MINIMAX_UPDATE)
        return fork_ask_update(&fork, weighing, call[1].value, question);
    return fork_ask_cut(&fork, weighing, settled->kind == MINIMAX_CUT, question);
}

/* The node is `reached`, or lies below it and was pruned. */
static void explain_settled(const Moment *moment, NodeId id, NodeId reached,
                            Explanation *explanation)
{
    const MinimaxInput *input = moment->input;
    const Verdict *verdicts = ((const Minimax *)moment->frame)->verdicts;
    const Verdict verdict = verdicts[reached];
    const GameNode *node = &input->tree.nodes[reached];
    const Fork fork = fork_at(input, reached, verdict);
    explanation->step = verdict.stamp;
    if (id != reached)
        fork_explain_pruned(&fork, minimax_subject(verdict.limiter),
                            verdicts[verdict.limiter].value, explanation);
    else if (node->children > 0)
        fork_explain_finished(&fork, verdict.weighed < node->children, explanation);
    else
        text_add(&explanation->words,
                 "A leaf: the game ends here, worth %" PRId64 ". It has been read.", node->value);
}

static void explain(const Moment *moment, Subject subject, Explanation *explanation)
{
    const MinimaxInput *input = moment->input;
    const Minimax *state = moment->frame;
    const NodeId id = (NodeId)(subject - minimax_subject(0));
    const NodeId reached = minimax_nearest_reached(moment, id);
    if (minimax_is_finished(moment, reached)) {
        explain_settled(moment, id, reached, explanation);
    } else if (minimax_is_on_path(moment, id)) {
        const Fork fork = fork_of(input, &state->calls[input->tree.nodes[id].depth]);
        fork_explain_open(&fork, explanation);
    } else {
        explain_unreached(input->tree.nodes[id].children > 0 ? "node" : "leaf", explanation);
    }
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
