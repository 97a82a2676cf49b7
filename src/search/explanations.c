/* Why a node of a game search has the value that it has, or none. */
#include "search/method.h"

#include "base/language.h"
#include "search/game_words.h"

static Label cite_best_move(const Moment *moment, const SearchNode *node, Explanation *explanation)
{
    explanation_cite(explanation, search_child(moment, node, node->found.best).subject);
    return search_move_name(moment->input, node, node->found.best);
}

static void explain_open(const Moment *moment, const SearchNode *node, Explanation *explanation)
{
    Text *words = &explanation->words;
    const SearchInput *input = moment->input;
    if (node->name)
        text_say(words, _("The search is still inside %s."), node->name);
    else
        text_say(words, _("The search is still inside this %s node."), side_name(node->side));
    if (node->found.weighed == 0)
        text_say(words, _("None of its moves has a value yet."));
    else
        text_say(words, _("The best so far is move %s, which returned %s."),
                 cite_best_move(moment, node, explanation).text,
                 bound_label(input, node->found.value, node->found.bound).text);
}

static void explain_finished(const Moment *moment, const SearchNode *node, Explanation *explanation)
{
    const SearchInput *input = moment->input;
    const bool is_max = node->side == SIDE_MAX;
    Text *words = &explanation->words;
    explanation->step = node->found.stamp;
    if (node->moves == 0) {
        input->words->explain_leaf(moment, node, explanation);
        return;
    }
    search_say_mover(input, node, words);
    text_say(words,
             is_max ? _("The highest value that it saw is %s, from move %s.")
                    : _("The lowest value that it saw is %s, from move %s."),
             score_label(input, node->found.value).text,
             cite_best_move(moment, node, explanation).text);
    if (node->found.weighed < node->moves && !search_is_ideal(node))
        text_say(words, is_max ? _("The other moves were pruned, so the true value may be higher.")
                               : _("The other moves were pruned, so the true value may be lower."));
    else if (node->found.bound != BOUND_EXACT)
        text_say(words, _("That value is only a bound, so this value is only a bound too."));
}

static void explain_pruned(const Moment *moment, const char *name, Line line,
                           Explanation *explanation)
{
    const SearchInput *input = moment->input;
    const SearchNode cut = search_cut_above(moment, &line);
    const char *mover = player_name(input, cut.side);
    const char *rival = player_name(input, side_rival(cut.side));
    const Label value = score_label(input, cut.found.value);
    Text *words = &explanation->words;
    explanation->step = cut.found.stamp;
    explanation_cite(explanation, cut.subject);
    if (name)
        text_say(words, _("%s was pruned."), name);
    else
        text_say(words, _("This node was pruned."));
    if (search_is_ideal(&cut)) {
        text_say(words, _("%s had already found %s, and nothing can be better."), mover,
                 value.text);
        return;
    }

    const SearchNode cause = search_cause_of_cut(moment, &line);
    const Label limit = score_label(input, cause.found.value);
    explanation_cite(explanation, cause.subject);
    if (cut.name && cause.name)
        text_say(words, _("%s could already get %s at %s, while %s had %s from %s."), mover,
                 value.text, cut.name, rival, limit.text, cause.name);
    else
        text_say(
            words,
            _("At the node above, %s had a move worth %s, while %s had an earlier one worth %s."),
            mover, value.text, rival, limit.text);
    text_say(words, _("Nothing here can change the choice of %s."), rival);
}

void alphabeta_explain(const Moment *moment, Subject subject, Explanation *explanation)
{
    const Line line = search_line_to(moment, subject);
    const SearchNode node = search_follow(moment, line.moves, line.length);
    switch (node.progress) {
    case NODE_UNSEEN:
        if (node.name)
            text_say(&explanation->words, _("The search has not come to %s yet."), node.name);
        else
            text_say(&explanation->words, _("The search has not come to this node yet."));
        break;
    case NODE_OPEN:
        explain_open(moment, &node, explanation);
        break;
    case NODE_FINISHED:
        explain_finished(moment, &node, explanation);
        break;
    case NODE_PRUNED:
        explain_pruned(moment, node.name, line, explanation);
        break;
    case NODE_FORGOTTEN:
        text_say(&explanation->words, _("The search has left this part of the tree, and does not "
                                        "keep values that are so deep."));
        break;
    }
}
