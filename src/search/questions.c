/* What a test asks about the steps of a game search. */
#include "search/lesson.h"

#include "base/language.h"
#include "search/method.h"

enum { MOST_OFFERED = 25 }; /* of more moves, the answer is typed */

static bool ask_value(const SearchInput *input, const SearchNode *node, Question *question)
{
    if (node->found.weighed < node->moves || node->moves == 1)
        return false;
    question->answer = score_label(input, node->found.value);
    if (node->name)
        text_say(&question->words, _("Every move has its value. What is %s worth?"), node->name);
    else
        text_say(&question->words,
                 _("Every move of the marked node has its value. What is the node worth?"));
    text_say(&question->reason,
             node->side == SIDE_MAX ? _("%s moves here, and takes the highest value: %s.")
                                    : _("%s moves here, and takes the lowest value: %s."),
             input->names[node->side], question->answer.text);
    return true;
}

static bool ask_window(const SearchInput *input, const SearchNode *node, Question *question)
{
    const Call *call = node->call;
    if (node->name)
        text_say(&question->words,
                 _("A move returns %s to %s. What are its α and β now? Type both; inf is ∞."),
                 score_label(input, call[1].found.value).text, node->name);
    else
        text_say(
            &question->words,
            _("A move returns %s to the marked %s node. What are its α and β now? Type both; inf "
              "is ∞."),
            score_label(input, call[1].found.value).text, side_name(node->side));
    question->answer =
        label("%s %s", score_label(input, call->alpha).text, score_label(input, call->beta).text);
    return true;
}

/* While a bound is infinite there can be no cut, so there is nothing to think about. */
static bool ask_cut(const SearchInput *input, const SearchNode *node, bool is_cut,
                    Question *question)
{
    const Call *call = node->call;
    if (node->found.weighed == 0 || call->alpha == -INFINITE || call->beta == INFINITE)
        return false;
    if (node->name)
        text_say(&question->words, _("%s has more moves. Is there a cut?"), node->name);
    else
        text_say(&question->words, _("The marked %s node has more moves. Is there a cut?"),
                 side_name(node->side));
    question_yes_or_no(question, is_cut);
    if (!is_cut)
        text_say(&question->reason,
                 call->alpha < call->beta
                     ? _("α = %s is below β = %s, so the next move may still matter.")
                     : _("α = %s is not above β = %s, so the next move may still matter."),
                 score_label(input, call->alpha).text, score_label(input, call->beta).text);
    return true;
}

static bool ask_move(const Moment *settled, const SearchNode *root, Question *question)
{
    const SearchInput *input = settled->input;
    for (int move = 0; move < root->moves && root->moves <= MOST_OFFERED; move++)
        question_offer(question, search_move_name(input, root, move),
                       search_child(settled, root, move).subject);
    text_say(&question->words,
             _("Every move has been tried. Which does %s choose? A tie goes to the one that was "
               "tried first."),
             input->names[root->side]);
    question->answer = search_move_name(input, root, root->found.best);
    return root->moves > 1;
}

bool alphabeta_ask(const Moment *settled, Question *question)
{
    const SearchInput *input = settled->input;
    const bool is_descent = settled->kind == SEARCH_ENTER || settled->kind == SEARCH_LEAF;
    const int depth = ((const SearchState *)settled->frame)->depth - is_descent;
    if (depth < 0 || settled->kind >= SEARCH_DONE)
        return false;
    const SearchNode node = search_on_path(settled, depth);
    if (settled->kind == SEARCH_RETURN)
        return depth == 0 && ask_move(settled, &node, question);
    question->subject = node.subject;
    if (settled->kind != SEARCH_UPDATE)
        return ask_cut(input, &node, settled->kind == SEARCH_CUT, question);
    return input->prune == PRUNE_NO ? ask_value(input, &node, question)
                                    : ask_window(input, &node, question);
}
