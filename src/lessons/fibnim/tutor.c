/* Questions, reasons and random piles for fibnim. */
#include "base/language.h"
#include "lessons/fibnim/fibnim.h"

enum { MOST_OFFERED_TERMS = 4, VARIED_PILES = 40 };

static bool ask_for_letter(const Moment *settled, Question *question)
{
    const FibnimInput *input = settled->input;
    const Fibnim *state = settled->frame;
    const HeapNode *node = &input->nodes[state->coloured - 1];
    if (node->child_count == 0)
        return false;
    text_add(&question->words,
             "With %" PRId64 " stones and a limit of %" PRId64
             ", does the player to move win (W) or lose (L)?",
             node->heap.stones, node->heap.limit);
    question_offer(question, label("W"), NO_SUBJECT);
    question_offer(question, label("L"), NO_SUBJECT);
    question->answer = label(state->winning_takes[state->coloured - 1] > 0 ? "W" : "L");
    question->subject = settled->subject;
    return true;
}

static bool ask_for_term(const Zeckendorf *sum, Question *question)
{
    const int64_t term = zeckendorf_smallest(sum);
    text_add(&question->words,
             "Of the pile, %" PRId64 " %s in no term yet. What is the next term of the sum?",
             sum->rest + term, sum->rest + term == 1 ? "is" : "are");
    text_add(&question->reason,
             "Always the largest Fibonacci number that fits: %" PRId64 " does, and %" PRId64
             " is more than %" PRId64 ".",
             term, fibonacci(fibonacci_rank(term) + 1), sum->rest + term);
    question->answer = label_number(term);
    return true;
}

/* The step before the move, without the tree's letters, which would say who wins. */
static Moment before_move(const Moment *settled, Arena *arena)
{
    Fibnim *state = NEW(arena, Fibnim, 1);
    *state = *(const Fibnim *)settled->frame;
    state->moves--;
    state->coloured = 0;
    Moment before = *settled;
    before.frame = state;
    before.kind = FIBNIM_WEIGH;
    before.step--;
    return before;
}

static bool ask_for_move(const Moment *settled, Question *question)
{
    const Fibnim *state = settled->frame;
    const Zeckendorf *sum = &state->sum;
    if (state->heap.stones == 1)
        return false;
    text_add(&question->words,
             "The %s player may take up to %" PRId64
             ". What is the smallest move that wins? Say none if every move loses.",
             fibnim_player(state->moves - 1), fibnim_reach(state->heap));
    for (int i = max_int(0, sum->count - MOST_OFFERED_TERMS); i < sum->count; i++)
        question_offer(question, label_number(sum->terms[i]), fibnim_term_subject(sum->terms[i]));
    question_offer(question, label("none"), NO_SUBJECT);
    question->answer =
        settled->kind == FIBNIM_TAKE ? label_number(zeckendorf_smallest(sum)) : label("none");
    question->posed = before_move(settled, question->words.arena);
    return true;
}

static bool ask(const Moment *settled, Question *question)
{
    if (settled->kind == FIBNIM_COLOUR)
        return ask_for_letter(settled, question);
    if (settled->kind == FIBNIM_TERM)
        return ask_for_term(&((const Fibnim *)settled->frame)->sum, question);
    return ask_for_move(settled, question);
}

static void explain_pile(const Moment *moment, Explanation *explanation)
{
    const int64_t opening = ((const FibnimInput *)moment->input)->opening.stones;
    const Fibnim *state = moment->frame;
    const int64_t stones = state->heap.stones;
    if (stones == opening) {
        text_add(&explanation->words, "The game opens with these %s stones.",
                 label_grouped(stones).text);
    } else {
        const int made = state->moves - fibnim_is_moving(moment);
        text_add(&explanation->words,
                 "%s left %s of the stones. The last move took %s, so the limit is twice that, %s.",
                 label_count(made, "move has", "moves have").text, label_grouped(stones).text,
                 label_grouped(state->takes[made - 1]).text, label_grouped(state->heap.limit).text);
        explanation->step = moment->step - fibnim_is_moving(moment) - 1;
    }
    if (state->sum.count > 0 && state->sum.rest > 0)
        text_add(&explanation->words, " Its terms so far leave %s.",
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
        text_add(&explanation->words,
                 "%s with a limit of %" PRId64 ": no letter yet. The tree is marked from the left, "
                 "each position after those that it can move to.",
                 label_count(node->heap.stones, "stone", "stones").text, node->heap.limit);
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
    const Label room = label(larger > 0 ? "the %s left by the larger terms" : "the pile of %s",
                             label_grouped(rest).text);
    if (larger < sum->count && sum->terms[larger] == number) {
        text_add(&explanation->words,
                 "%s is a term: it is the largest Fibonacci number that fits in %s.", name.text,
                 room.text);
        explanation->step = step_of_term(moment, larger);
    } else if (number > rest) {
        text_add(&explanation->words, "%s is no term: it does not fit in %s.", name.text,
                 room.text);
        explanation->step = larger > 0 ? step_of_term(moment, larger - 1) : moment->step;
    } else {
        text_add(&explanation->words, "%s fits in %s, but the next term has not been chosen yet.",
                 name.text, room.text);
    }
}

static void explain(const Moment *moment, Subject subject, Explanation *explanation)
{
    if (subject == FIBNIM_PILE_SUBJECT)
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
    const Label subtractions = label_count(terms, "subtraction", "subtractions");
    if (moment->kind == FIBNIM_DONE)
        return label("%s wins", fibnim_player(!state->first_wins));
    if (input->node_count == 0)
        return subtractions;
    return label("%s, %s", label_count(state->coloured, "node", "nodes").text, subtractions.text);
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
    .ask = ask,
    .explain = explain,
    .invent = invent,
    .vary = vary,
    .is_instructive = is_instructive,
    .cost = cost,
    .total_cost = total_cost,
    .cost_unit = N_("subtractions"),
    .contrast = contrast,
};
