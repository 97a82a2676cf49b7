/* What a test asks about the steps of a game search. */
#include "search/lesson.h"

#include "base/language.h"
#include "search/method.h"

enum { MOST_OFFERED = 25 }; /* of more moves, the answer is typed */

/* The best of a node's moves for the other player. */
static Score worst_move_value(const Moment *settled, const SearchNode *node)
{
    Score worst = node->found.value;
    for (int move = 0; move < node->moves; move++) {
        const Score value = search_child(settled, node, move).found.value;
        worst = side_prefers(node->side, worst, value) ? value : worst;
    }
    return worst;
}

static bool ask_value(const Moment *settled, const SearchNode *node, Question *question)
{
    const SearchInput *input = settled->input;
    if (node->found.weighed < node->moves || node->moves == 1)
        return false;
    question->kind = KIND_VALUE;
    question->answer = score_label(input, node->found.value);
    if (node->name)
        text_say(&question->words, _("Every move has its value. What is %s worth?"), node->name);
    else
        text_say(&question->words,
                 _("Every move of the marked node has its value. What is the node worth?"));
    search_say_value_taken(input, node, &question->reason);
    question_foresee(question, score_label(input, worst_move_value(settled, node)),
                     _("That is what the other player would choose."));
    return true;
}

static void foresee_windows(const Moment *settled, const Call *call, Question *question)
{
    const SearchInput *input = settled->input;
    const Score before = ((const SearchState *)settled->frame)->bound_before;
    const Score heard = call[1].found.value;
    if (call->side == SIDE_MAX) {
        question_foresee(question, window_label(input, before, heard),
                         _("A MAX node changes only α, never β."));
        question_foresee(question, window_label(input, heard, call->beta),
                         _("α never falls: it keeps the highest value so far."));
    } else {
        question_foresee(question, window_label(input, heard, before),
                         _("A MIN node changes only β, never α."));
        question_foresee(question, window_label(input, call->alpha, heard),
                         _("β never rises: it keeps the lowest value so far."));
    }
    question_foresee(question, window_label(input, call[1].alpha, call[1].beta),
                     _("A child gives back only its value, not its α and β."));
}

static bool ask_window(const Moment *settled, const SearchNode *node, Question *question)
{
    const SearchInput *input = settled->input;
    const Call *call = node->call;
    const Label heard = score_label(input, call[1].found.value);
    question->kind = N_("α and β");
    if (node->name)
        text_say(&question->words, _("A move returns %s to %s."), heard.text, node->name);
    else
        text_say(&question->words, _("A move returns %s to the marked %s node."), heard.text,
                 side_name(node->side));
    text_say(&question->words, _("What are its α and β now? Type α, then β. For ∞, type inf."));
    question->answer = window_label(input, call->alpha, call->beta);
    foresee_windows(settled, call, question);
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
        text_say(&question->words, _("%s has more moves. Are they skipped (a cut)?"), node->name);
    else
        text_say(&question->words,
                 _("The marked %s node has more moves. Are they skipped (a cut)?"),
                 side_name(node->side));
    question->kind = N_("cuts");
    question_yes_or_no(question, is_cut);
    if (call->alpha == call->beta)
        question_foresee(question, label("%s", is_cut ? _("no") : _("yes")),
                         is_cut ? _("α = β is enough for a cut.")
                                : _("With prune=strict, α = β is not enough for a cut."));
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
    question->kind = KIND_BEST_MOVE;
    text_say(&question->words, _("Every move has been tried. Which move is surely best for %s?"),
             player_name(input, root->side));
    question->answer = search_move_name(input, root, root->found.best);
    for (int move = 0; move < root->moves; move++) {
        const SearchNode child = search_child(settled, root, move);
        const Label name = search_move_name(input, root, move);
        if (root->moves <= MOST_OFFERED)
            question_offer(question, name, child.subject);
        if (move == root->found.best || child.found.value != root->found.value)
            continue;
        if (child.found.bound == BOUND_EXACT)
            question_accept(question, name);
        else
            question_foresee(question, name,
                             _("Its value is only a bound, so that move may be worse."));
    }
    return question->equal_count + 1 < (size_t)root->moves;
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
    return input->prune == PRUNE_NO ? ask_value(settled, &node, question)
                                    : ask_window(settled, &node, question);
}
