#include "search/score_tutor.h"

static const char *extreme(const Fork *fork)
{
    return fork->is_max ? "largest" : "smallest";
}

static bool ask_value(const Fork *fork, Weighing weighing, Question *question)
{
    if (weighing.weighed < weighing.moves || weighing.moves == 1)
        return false;
    text_add(&question->words, "Every %s of the marked %s has its value. What is the %s worth?",
             fork->branch, fork->noun, fork->noun);
    text_add(&question->reason, "%s moves here, and takes the %s %s: %" PRId64 ".", fork->player,
             extreme(fork), fork->branch, fork->value);
    question->answer = label_number(fork->value);
    return true;
}

bool fork_ask_update(const Fork *fork, Weighing weighing, Score heard, Question *question)
{
    question->subject = fork->subject;
    if (!weighing.prunes)
        return ask_value(fork, weighing, question);
    text_add(&question->words,
             "The %s returns %" PRId64 " to the marked %s %s. What are its α and β now? Type "
             "both; inf is ∞.",
             fork->branch, heard, fork->is_max ? "MAX" : "MIN", fork->noun);
    question->answer =
        label("%s %s", score_label(weighing.alpha).text, score_label(weighing.beta).text);
    return true;
}

bool fork_ask_cut(const Fork *fork, Weighing weighing, bool is_cut, Question *question)
{
    if (!weighing.prunes || weighing.weighed == 0 || weighing.alpha == -SCORE_INFINITY ||
        weighing.beta == SCORE_INFINITY)
        return false;
    question->subject = fork->subject;
    text_add(&question->words, "The marked %s %s has more %s. Is there a cut?",
             fork->is_max ? "MAX" : "MIN", fork->noun, fork->branches);
    question_yes_or_no(question, is_cut);
    if (!is_cut)
        text_add(&question->reason,
                 "α = %" PRId64 " is %s β = %" PRId64 ", so the next %s may still matter.",
                 weighing.alpha, weighing.alpha < weighing.beta ? "below" : "not above",
                 weighing.beta, fork->branch);
    return true;
}

void fork_ask_move(const Fork *root, Question *question)
{
    text_add(&question->words,
             "Every %s has been tried. Which does %s choose? A tie goes to the first.",
             root->branch, root->player);
    question->answer = root->best_name;
}

bool fork_is_cut(const Fork *fork, bool is_best_last)
{
    return !is_best_last && fork->bound == (fork->is_max ? BOUND_AT_LEAST : BOUND_AT_MOST);
}

void fork_explain_open(const Fork *fork, Explanation *explanation)
{
    text_add(&explanation->words, "The search is still inside this %s %s",
             fork->is_max ? "MAX" : "MIN", fork->noun);
    if (fork->best == NO_SUBJECT) {
        text_add(&explanation->words, ", and no %s has a value yet.", fork->branch);
        return;
    }
    explanation_cite(explanation, fork->best);
    text_add(&explanation->words, ". The best so far is %s, which returned %s.",
             fork->best_name.text, bound_label(fork->value, fork->bound).text);
}

void fork_explain_finished(const Fork *fork, bool is_cut, Explanation *explanation)
{
    explanation_cite(explanation, fork->best);
    text_add(&explanation->words,
             "%s moves here. The %s value that it saw is %" PRId64 ", from %s.", fork->player,
             extreme(fork), fork->value, fork->best_name.text);
    if (is_cut)
        text_add(&explanation->words, " The rest were pruned, so the true value may be %s.",
                 fork->is_max ? "higher" : "lower");
    else if (fork->bound != BOUND_EXACT)
        text_add(&explanation->words, " That is only a bound, so this is one too.");
}

void fork_explain_pruned(const Fork *cut, Subject limiter, Score limit, Explanation *explanation)
{
    explanation_cite(explanation, cut->subject);
    explanation_cite(explanation, limiter);
    text_add(&explanation->words,
             "Pruned: %s could already get %" PRId64 " at the %s above, while %s had %" PRId64
             " by another move. Nothing here could bring %s back.",
             cut->player, cut->value, cut->noun, cut->rival, limit, cut->rival);
}

void explain_unreached(const char *noun, Explanation *explanation)
{
    text_add(&explanation->words, "The search has not come to this %s yet.", noun);
}
