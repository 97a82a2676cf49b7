#include "search/negamax/shown.h"

#include "base/language.h"

/* The whole window turns into itself, which teaches nothing. */
static bool ask_window(const SearchInput *input, const SearchNode *parent, Question *question)
{
    const Call *call = parent->call;
    if (input->prune == PRUNE_NO || (call->alpha == -INFINITE && call->beta == INFINITE))
        return false;
    const Score alpha = own_alpha(call->side, call->alpha, call->beta);
    const Score beta = own_beta(call->side, call->alpha, call->beta);
    question->kind = N_("α and β for a child");
    text_say(&question->words,
             _("The marked node has α = %s and β = %s. Which α and β does its next child get? Type "
               "α, then β. For ∞, type inf."),
             score_label(input, alpha).text, score_label(input, beta).text);
    question->answer = window_label(input, -beta, -alpha);
    question_foresee(question, window_label(input, -alpha, -beta), _("α and β also swap places."));
    question_foresee(question, window_label(input, beta, alpha), _("α and β also change sign."));
    question_foresee(question, window_label(input, alpha, beta),
                     _("That is alpha-beta; negamax gives the child -β and -α."));
    return true;
}

/* While β is infinite there can be no cut, so there is nothing to think about. */
static bool ask_cut(const Moment *settled, const SearchNode *node, Question *question)
{
    const SearchInput *input = settled->input;
    const Call *call = node->call;
    if (input->prune == PRUNE_NO || node->found.weighed == 0 ||
        own_beta(call->side, call->alpha, call->beta) == INFINITE)
        return false;
    question->kind = N_("cuts");
    text_say(&question->words, _("The marked node has more moves. Are they skipped (a cut)?"));
    question_yes_or_no(question, settled->kind == SEARCH_CUT);
    if (settled->kind != SEARCH_CUT)
        text_say(&question->reason,
                 _("α = %s is not above β = %s, so the next move may still change the result."),
                 negamax_alpha(input, call).text, negamax_beta(input, call).text);
    return true;
}

static bool ask_value(const SearchInput *input, const SearchNode *node, Question *question)
{
    const Call *heard = node->call + 1;
    const Score returned = own_value(heard->side, heard->found.value);
    question->kind = N_("the sign of a value");
    text_say(&question->words, _("A child returns %s to the marked node. What is v there now?"),
             score_label(input, returned).text);
    question->answer = score_label(input, own_value(node->side, node->found.value));
    question_foresee(question, score_label(input, returned),
                     _("A value changes its sign when it goes up."));
    question_foresee(question, score_label(input, -returned),
                     _("v is the highest value so far, not the newest."));
    return true;
}

bool negamax_ask(const Moment *settled, Question *question)
{
    const bool is_descent = settled->kind == SEARCH_ENTER || settled->kind == SEARCH_LEAF;
    const int depth = ((const SearchState *)settled->frame)->depth - is_descent;
    if (depth < 0 || settled->kind >= SEARCH_RETURN)
        return false;
    const SearchNode node = search_on_path(settled, depth);
    question->subject = node.subject;
    if (settled->kind == SEARCH_ENTER)
        return ask_window(settled->input, &node, question);
    return settled->kind == SEARCH_UPDATE ? ask_value(settled->input, &node, question)
                                          : ask_cut(settled, &node, question);
}

static void explain_value(const Moment *moment, const SearchNode *node, Explanation *explanation)
{
    const SearchInput *input = moment->input;
    const char *mover = player_name(input, node->side);
    const Label value = score_label(input, own_value(node->side, node->found.value));
    Text *words = &explanation->words;
    explanation->step = node->found.stamp;
    if (node->moves == 0) {
        text_say(words,
                 _("This leaf scores %s for %s. It returns %s, because it is the turn of %s."),
                 score_label(input, node->found.value).text, player_name(input, SIDE_MAX),
                 value.text, mover);
        return;
    }
    explanation_cite(explanation, search_child(moment, node, node->found.best).subject);
    text_say(
        words,
        node->progress == NODE_OPEN
            ? _("The best so far for %s is move %s, which returned %s; with the sign changed that "
                "is %s.")
            : _("The best for %s is move %s, which returned %s; with the sign changed that is %s."),
        mover, search_move_name(input, node, node->found.best).text,
        score_label(input, -own_value(node->side, node->found.value)).text, value.text);
    if (node->progress == NODE_FINISHED && node->found.bound != BOUND_EXACT)
        text_say(words, _("After a cut, it is only a bound."));
}

static void explain_pruned(const Moment *moment, Line line, Explanation *explanation)
{
    const SearchInput *input = moment->input;
    const SearchNode cut = search_cut_above(moment, &line);
    const Side rival = side_rival(cut.side);
    explanation->step = cut.found.stamp;
    explanation_cite(explanation, cut.subject);
    text_say(&explanation->words, _("This node was pruned: above it, %s had already found %s."),
             player_name(input, cut.side),
             score_label(input, own_value(cut.side, cut.found.value)).text);
    if (search_is_ideal(&cut))
        return;
    const SearchNode cause = search_cause_of_cut(moment, &line);
    explanation_cite(explanation, cause.subject);
    text_say(&explanation->words, _("That is %s for %s, who had %s by another move."),
             score_label(input, own_value(rival, cut.found.value)).text, player_name(input, rival),
             score_label(input, own_value(rival, cause.found.value)).text);
}

void negamax_explain(const Moment *moment, Subject subject, Explanation *explanation)
{
    const Line line = search_line_to(moment, subject);
    const SearchNode node = search_follow(moment, line.moves, line.length);
    if (node.progress == NODE_PRUNED)
        explain_pruned(moment, line, explanation);
    else if (node.progress == NODE_FINISHED || node.found.weighed > 0)
        explain_value(moment, &node, explanation);
    else
        alphabeta_explain(moment, subject, explanation);
}
