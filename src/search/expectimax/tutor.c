#include "search/expectimax/words.h"

#include "base/language.h"
#include "search/expectimax/expectimax.h"
#include "search/lesson.h"
#include "search/method.h"

enum { ASKED_PLACES = 2 };

static Label rounded(const SearchInput *input, Score value)
{
    return label_decimal(score_rounded(input, value, ASKED_PLACES), ASKED_PLACES);
}

static void expect_value(const SearchInput *input, Score value, Question *question)
{
    question->answer = rounded(input, value);
    question_accept(question, score_label(input, value));
}

static void foresee_other_rules(const Moment *moment, const SearchNode *node, Question *question)
{
    const SearchInput *input = moment->input;
    Score lowest = INFINITE;
    Score highest = -INFINITE;
    Score mean = 0;
    for (int move = 0; move < node->moves; move++) {
        const Score value = search_child(moment, node, move).found.value;
        lowest = min_int64(lowest, value);
        highest = max_int64(highest, value);
        mean += value / node->moves;
    }
    if (node->is_chance) {
        question_foresee(question, rounded(input, mean),
                         _("Multiply each value by its own probability."));
        question_foresee(question, rounded(input, lowest),
                         _("Chance is not MIN: it does not pick the lowest child."));
        question_foresee(question, rounded(input, highest),
                         _("Chance is not MAX: it does not pick the highest child."));
    } else {
        question_foresee(question, rounded(input, mean),
                         _("A player chooses one child; only chance takes an average."));
    }
}

static void ask_value(const Moment *settled, const SearchNode *node, Question *question)
{
    const SearchInput *input = settled->input;
    question->kind = node->is_chance ? N_("the value of a chance node") : KIND_VALUE;
    expect_value(input, node->found.value, question);
    foresee_other_rules(settled, node, question);
    if (node->name)
        text_say(&question->words,
                 _("Every child has its value. What is %s worth, to two decimals?"), node->name);
    else
        text_say(&question->words, _("Every child of the marked node has its value. What is the "
                                     "node worth, to two decimals?"));
    if (node->is_chance)
        text_say(&question->reason, _("Chance moves here, so it is the average: %s."),
                 expectimax_sum(settled, node).text);
    else
        search_say_value_taken(input, node, &question->reason);
}

static void ask_sum(const SearchInput *input, const SearchNode *node, Question *question)
{
    const Call *heard = node->call + 1;
    const Score value = heard->found.value;
    const Score share =
        times(input->rules->probability(input->game, &node->position, heard->move), value);
    question->kind = N_("the sum at a chance node");
    text_say(
        &question->words,
        _("A child returns %s to the marked chance node. What is the sum v now, to two decimals?"),
        score_label(input, value).text);
    expect_value(input, node->found.value, question);
    question_foresee(question, rounded(input, node->found.value - share + value),
                     _("First multiply the value by its probability."));
    question_foresee(question, rounded(input, share), _("The earlier children stay in the sum."));
}

bool expectimax_ask(const Moment *settled, Question *question)
{
    const SearchNode node = search_current(settled);
    if (settled->kind != SEARCH_UPDATE)
        return !node.is_chance && alphabeta_ask(settled, question);
    const bool is_complete = node.found.weighed == node.moves;
    if (node.moves == 1 || (!is_complete && !node.is_chance))
        return false;
    question->subject = node.subject;
    if (is_complete)
        ask_value(settled, &node, question);
    else
        ask_sum(settled->input, &node, question);
    return true;
}

void expectimax_explain(const Moment *moment, Subject subject, Explanation *explanation)
{
    const Line line = search_line_to(moment, subject);
    const SearchNode node = search_follow(moment, line.moves, line.length);
    Text *words = &explanation->words;
    if (!node.is_chance || node.moves == 0 || node.progress == NODE_UNSEEN) {
        alphabeta_explain(moment, subject, explanation);
        return;
    }
    for (int move = 0; move < min_int(node.found.weighed, MOST_SOURCES); move++)
        explanation_cite(explanation, search_child(moment, &node, move).subject);
    explanation->step = node.found.stamp;
    if (node.found.weighed == 0)
        text_say(words, _("Chance moves here, and no child is in the sum yet."));
    else
        text_say(words,
                 node.progress == NODE_OPEN ? _("Chance moves here. The sum so far is %s.")
                                            : _("Chance moves here, so it is the average: %s."),
                 expectimax_sum(moment, &node).text);
}
