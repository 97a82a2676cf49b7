/* What a test asks about the passes, and why each came to what it did. */
#include "search/deepening/deepening.h"

#include "base/language.h"

/* Not in the order of trying, or the first would mostly be right. A click goes to pass `depth`. */
static void offer_moves(const Moment *moment, int depth, Question *question)
{
    for (int move = 0; move < passes_of(moment)->moves; move++)
        question_offer(question, first_move_name(moment->input, move), trial_subject(depth, move));
}

static void ask_first_move(const Moment *settled, Question *question)
{
    const Passes *passes = passes_of(settled);
    question->kind = N_("the order of the moves");
    text_say(&question->words, _("Which move will pass %d try first?"), passes->depth);
    offer_moves(settled, passes->depth - 1, question);
    question->answer = first_move_name(settled->input, passes->current.trials[0].move);
    question_foresee(
        question,
        first_move_name(settled->input, pass_at(passes, passes->depth - 1)->trials[0].move),
        _("The order changes: the best move of the last pass goes first."));
}

/* Only a better move or a tie takes any thought; the other moves are asked for their α. */
static bool ask_trial(const Moment *settled, Question *question)
{
    const SearchInput *input = settled->input;
    const DeepeningPass *pass = &passes_of(settled)->current;
    const Trial *trial = &pass->trials[pass->tried - 1];
    const Label name = first_move_name(input, trial->move);
    question->subject = settled->subject;
    if (trial->move == pass->best || trial->value == pass->value || pass->tried == 2) {
        question->kind = N_("a new best move");
        text_say(&question->words, _("Move %s returns %s. Does it become the best of this pass?"),
                 name.text, score_label(input, trial->value).text);
        question_yes_or_no(question, trial->move == pass->best);
        if (trial->move != pass->best && trial->value == pass->value)
            question_foresee(question, label("%s", _("yes")),
                             _("An equal value is not better, and it may be only a bound."));
        return true;
    }
    question->kind = N_("the value to compare a move with");
    text_say(&question->words,
             _("Move %s is next. Its search stops as soon as it cannot be better than a certain "
               "value. Which value?"),
             name.text);
    question->answer = score_label(input, pass->value);
    question_foresee(question, score_label(input, trial[-1].value),
                     _("It is compared with the best move so far, not with the last one."));
    text_say(&question->reason, _("The best so far in this pass is move %s, worth %s."),
             first_move_name(input, pass->best).text, question->answer.text);
    return true;
}

/* Which is best stands in the picture, so the questions are about what follows from it. */
bool deepening_ask(const Moment *settled, Question *question)
{
    const Passes *passes = passes_of(settled);
    if (passes->moves > 1 && settled->kind == SEARCH_PASS && passes->depth > 1) {
        ask_first_move(settled, question);
        return true;
    }
    return settled->kind == SEARCH_PASS_MOVE && passes->current.tried > 1 &&
           ask_trial(settled, question);
}

static void explain_pass(const Moment *moment, int depth, Explanation *explanation)
{
    const SearchInput *input = moment->input;
    const DeepeningPass *pass = pass_at(passes_of(moment), depth);
    Text *words = &explanation->words;
    if (pass->tried == 0) {
        text_say(words, _("Pass %d has not tried a move yet."), depth);
        return;
    }
    explanation_cite(explanation, depth == passes_of(moment)->depth
                                      ? trial_subject(depth, pass->best)
                                      : pass_subject(depth));
    text_say(words,
             depth > passes_ended(moment)
                 ? _("In pass %d, no move so far is better than move %s, worth %s.")
                 : _("In pass %d, no move was better than move %s, worth %s."),
             depth, first_move_name(input, pass->best).text, score_label(input, pass->value).text);
    text_say(words, _("Nodes visited in this pass: %s. For its first move alone: %s."),
             label_grouped(pass->nodes).text, label_grouped(pass->trials[0].nodes).text);
}

void deepening_explain(const Moment *moment, Subject subject, Explanation *explanation)
{
    const Passes *passes = passes_of(moment);
    const int depth = (int)(subject / pass_subject(1));
    const int move = (int)(subject % pass_subject(1)) - 1;
    if (depth > passes->depth) {
        text_say(&explanation->words, _("Pass %d has not started yet."), depth);
        return;
    }
    if (move < 0) {
        explain_pass(moment, depth, explanation);
        return;
    }
    const DeepeningPass *pass = pass_at(passes, depth);
    const int place = pass_place(pass, move);
    if (place == 0 && depth > 1) {
        text_say(&explanation->words, _("It is first because it was best in pass %d."), depth - 1);
        explanation_cite(explanation, pass_subject(depth - 1));
    }
    if (place < pass->tried)
        deepening_say_trial(moment, pass, place, &explanation->words);
    else
        text_say(&explanation->words, _("This pass has not tried move %s yet."),
                 first_move_name(moment->input, move).text);
}
