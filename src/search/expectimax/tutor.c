#include "search/expectimax/words.h"

#include "base/language.h"
#include "search/method.h"

enum { ASKED_PLACES = 2 };

bool expectimax_ask(const Moment *settled, Question *question)
{
    const SearchInput *input = settled->input;
    const SearchNode node = search_current(settled);
    const bool is_value = settled->kind == SEARCH_UPDATE;
    if (!node.is_chance && !is_value)
        return alphabeta_ask(settled, question);
    if (!is_value || node.found.weighed < node.moves || node.moves == 1)
        return false;
    question->subject = node.subject;
    question->answer =
        label_decimal(score_rounded(input, node.found.value, ASKED_PLACES), ASKED_PLACES);
    if (node.name)
        text_say(&question->words,
                 _("Every child has its value. What is %s worth, to two decimals?"), node.name);
    else
        text_say(&question->words, _("Every child of the marked node has its value. What is the "
                                     "node worth, to two decimals?"));
    if (node.is_chance)
        text_say(&question->reason, _("Chance moves here, so it is the mean: %s."),
                 expectimax_sum(settled, &node).text);
    else
        text_say(&question->reason,
                 node.side == SIDE_MAX ? _("%s moves here, and takes the highest value: %s.")
                                       : _("%s moves here, and takes the lowest value: %s."),
                 input->names[node.side], score_label(input, node.found.value).text);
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
        text_say(words, _("Chance moves here, and none of the children has been counted yet."));
    else
        text_say(words,
                 node.progress == NODE_OPEN ? _("Chance moves here. The sum so far is %s.")
                                            : _("Chance moves here, so it is the mean: %s."),
                 expectimax_sum(moment, &node).text);
}
