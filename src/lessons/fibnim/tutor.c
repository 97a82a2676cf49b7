/* Reasons and random piles for fibnim. */
#include "base/language.h"
#include "lessons/fibnim/fibnim.h"

enum { VARIED_PILES = 40 };

static void explain_pile(const Moment *moment, Explanation *explanation)
{
    const int64_t opening = ((const FibnimInput *)moment->input)->opening.stones;
    const Fibnim *state = moment->frame;
    const int64_t stones = state->heap.stones;
    if (stones == opening) {
        text_say(&explanation->words,
                 PLURAL("The game begins with this %s stone.",
                        "The game begins with these %s stones.", stones),
                 label_grouped(stones).text);
    } else {
        const int made = state->moves - fibnim_is_moving(moment);
        text_say(&explanation->words,
                 PLURAL("After %d move, the pile has %s. The last move took %s, so the limit is "
                        "twice that, %s.",
                        "After %d moves, the pile has %s. The last move took %s, so the limit is "
                        "twice that, %s.",
                        made),
                 made, label_grouped(stones).text, label_grouped(state->takes[made - 1]).text,
                 label_grouped(state->heap.limit).text);
        explanation->step = moment->step - fibnim_is_moving(moment) - 1;
    }
    if (state->sum.count > 0 && state->sum.rest > 0)
        text_say(&explanation->words, _("The terms so far leave %s."),
                 label_grouped(state->sum.rest).text);
}

static void explain_node(const Moment *moment, int id, Explanation *explanation)
{
    const HeapNode *node = &((const FibnimInput *)moment->input)->nodes[id];
    const Fibnim *state = moment->frame;
    const bool is_marked = id < state->coloured;
    if (is_marked)
        fibnim_add_verdict(&explanation->words, moment, id);
    else
        text_say(&explanation->words,
                 _("A pile of %d with a limit of %d has no letter yet. We mark the tree from the "
                   "left, each position after those below it."),
                 (int)node->heap.stones, (int)node->heap.limit);
    for (int take = 1; take <= node->child_count; take++)
        if (!is_marked || state->winning_takes[id] == 0 || state->winning_takes[id] == take)
            explanation_cite(explanation, fibnim_node_subject(node->children[take - 1]));
}

/* The opening's terms take two steps each, after the tree; a later pile's come all at once. */
static Step step_of_term(const Moment *moment, int index)
{
    const FibnimInput *input = moment->input;
    if (((const Fibnim *)moment->frame)->heap.stones < input->opening.stones)
        return moment->step - fibnim_is_moving(moment);
    Step step = 2 * ((Step)index + 1);
    for (int node = 0; node < input->node_count; node++)
        step += 1 + (input->nodes[node].child_count > 0);
    return step;
}

static void explain_number(const Moment *moment, int64_t number, Explanation *explanation)
{
    const Fibnim *state = moment->frame;
    const Zeckendorf *sum = &state->sum;
    int64_t rest = state->heap.stones;
    int larger = 0;
    for (; larger < sum->count && sum->terms[larger] > number; larger++) {
        rest -= sum->terms[larger];
        explanation_cite(explanation, fibnim_term_subject(sum->terms[larger]));
    }
    explanation_cite(explanation, FIBNIM_PILE_SUBJECT);
    const Label name = label_grouped(number);
    const Label room = label_grouped(rest);
    if (larger < sum->count && sum->terms[larger] == number) {
        text_say(&explanation->words,
                 larger > 0 ? _("%s is a term: it is the largest Fibonacci number that fits in the "
                                "%s left by the larger terms.")
                            : _("%s is a term: it is the largest Fibonacci number that fits in the "
                                "pile of %s."),
                 name.text, room.text);
        explanation->step = step_of_term(moment, larger);
    } else if (number > rest) {
        text_say(&explanation->words,
                 larger > 0
                     ? _("%s is not a term: it does not fit in the %s left by the larger terms.")
                     : _("%s is not a term: it does not fit in the pile of %s."),
                 name.text, room.text);
        explanation->step = larger > 0 ? step_of_term(moment, larger - 1) : moment->step;
    } else {
        text_say(&explanation->words, _("%s fits in %s, but the next term is not chosen yet."),
                 name.text, room.text);
    }
}

static void explain(const Moment *moment, Subject subject, Explanation *explanation)
{
    if (subject == FIBNIM_PILE_SUBJECT || subject > fibnim_stone_subject(0))
        explain_pile(moment, explanation);
    else if (subject < fibnim_term_subject(0))
        explain_node(moment, (int)(subject - fibnim_node_subject(0)), explanation);
    else
        explain_number(moment, (int64_t)(subject - fibnim_term_subject(0)), explanation);
}

/* A projector has room for each stone of such a pile. */
static void invent(Invention *invention)
{
    invention_set(invention, "stones",
                  label_number(random_between(&invention->random, 9, 38)).text);
}

/* A pile with a tree keeps one. Any other is much the same work, whatever its size. */
static Range varied_piles(const FibnimInput *model)
{
    const int64_t stones = model->opening.stones;
    if (model->node_count > 0)
        return (Range){max_int64(2, stones - 1), min_int64(stones + 1, FIBNIM_TREE_STONES)};
    const int64_t least = max_int64(FIBNIM_TREE_STONES + 1, stones - stones / 4);
    return (Range){least,
                   min_int64(least + max_int64(VARIED_PILES - 1, stones / 2), FIBNIM_MAX_STONES)};
}

/* Only a model that has a limit of its own passes one on. */
static void vary(Invention *invention)
{
    const FibnimInput *model = invention->model;
    const Range piles = varied_piles(model);
    const int64_t stones = random_between(&invention->random, piles.min, piles.max);
    const int64_t most = min_int64(2 * model->opening.limit, stones - 1);
    const int64_t limit = random_between(&invention->random, 1, most);
    const bool is_limited = model->opening.limit != model->opening.stones - 1;
    invention_set(invention, "stones", label_number(stones).text);
    invention_set(invention, "limit", is_limited ? label_number(limit).text : "");
}

static bool is_instructive(const Moment *end)
{
    return ((const Fibnim *)end->frame)->sum.count >= 3;
}

static Label cost(const Moment *moment)
{
    const FibnimInput *input = moment->input;
    const Fibnim *state = moment->frame;
    const int terms =
        moment->kind < FIBNIM_WEIGH ? state->sum.count : zeckendorf_of(input->opening.stones).count;
    const Label subtractions = label(PLURAL("%d subtraction", "%d subtractions", terms), terms);
    if (moment->kind == FIBNIM_DONE)
        return label(_("Player %d wins"), fibnim_player(!state->first_wins));
    if (input->node_count == 0)
        return subtractions;
    return label("%s, %s",
                 label(PLURAL("%d node", "%d nodes", state->coloured), state->coloured).text,
                 subtractions.text);
}

static double total_cost(const Moment *end)
{
    return zeckendorf_of(((const FibnimInput *)end->input)->opening.stones).count;
}

/* The least change that hands the game to the other player. */
static Label contrast(const void *input)
{
    const Heap opening = ((const FibnimInput *)input)->opening;
    const Zeckendorf sum = zeckendorf_of(opening.stones);
    const int64_t smallest = zeckendorf_smallest(&sum);
    if (smallest > opening.limit)
        return sum.count == 1 ? label("stones=%" PRId64, max_int64(4, opening.stones + 1))
                              : label("limit=%" PRId64, smallest);
    return smallest > 1 ? label("limit=%" PRId64, smallest - 1)
                        : label("stones=%" PRId64 " limit=2", opening.stones - 1);
}

const Tutor fibnim_tutor = {
    .decisions = AT(FIBNIM_COLOUR) | AT(FIBNIM_TERM) | AT(FIBNIM_TAKE) | AT(FIBNIM_STALL),
    .ask = fibnim_ask,
    .explain = explain,
    .invent = invent,
    .vary = vary,
    .is_instructive = is_instructive,
    .cost = cost,
    .total_cost = total_cost,
    .cost_unit = N_("subtractions"),
    .contrast = contrast,
};
