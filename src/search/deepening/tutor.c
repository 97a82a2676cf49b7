/* What a test asks about the passes, and why each came to what it did. */
#include "search/deepening/deepening.h"

#include "base/language.h"

/* The choices are those of the pass that the picture shows while it is asked. */
static void offer_moves(const Moment *settled, int depth, Question *question)
{
    const DeepeningPass *pass = pass_at(passes_of(settled), depth);
    for (int place = 0; place < pass->tried; place++) {
        const int move = pass->trials[place].move;
        question_offer(question, first_move_name(settled->input, move), trial_subject(depth, move));
    }
}

/* Which is best stands in the picture, so the questions are about what follows from it. */
bool deepening_ask(const Moment *settled, Question *question)
{
    const SearchInput *input = settled->input;
    const Passes *passes = passes_of(settled);
    const DeepeningPass *pass = &passes->current;
    if (passes->moves == 1)
        return false;
    if (settled->kind == SEARCH_PASS && passes->depth > 1) {
        text_say(&question->words, _("Which move will the pass to depth %d try first?"),
                 passes->depth);
        offer_moves(settled, passes->depth - 1, question);
        question->answer = first_move_name(input, pass->trials[0].move);
        return true;
    }
    if (settled->kind != SEARCH_PASS_MOVE || pass->tried == 1)
        return false;

    /* Of the later moves, only a better one or a tie takes any thought. */
    const Trial *trial = &pass->trials[pass->tried - 1];
    if (trial->move != pass->best && trial->value != pass->value && pass->tried > 2)
        return false;
    text_say(&question->words, _("Move %s returns %s. Does it become the best of this pass?"),
             first_move_name(input, trial->move).text, score_label(input, trial->value).text);
    question->subject = settled->subject;
    question_yes_or_no(question, trial->move == pass->best);
    return true;
}

static void explain_pass(const Moment *moment, int depth, Explanation *explanation)
{
    const SearchInput *input = moment->input;
    const DeepeningPass *pass = pass_at(passes_of(moment), depth);
    Text *words = &explanation->words;
    if (pass->tried == 0) {
        text_say(words, _("The pass to depth %d has only just begun."), depth);
        return;
    }
    explanation_cite(explanation, depth == passes_of(moment)->depth
                                      ? trial_subject(depth, pass->best)
                                      : pass_subject(depth));
    text_say(words,
             depth > passes_ended(moment)
                 ? _("At depth %d, no move so far has beaten move %s, worth %s.")
                 : _("At depth %d, no move beat move %s, worth %s."),
             depth, first_move_name(input, pass->best).text, score_label(input, pass->value).text);
    text_say(words, _("Of the pass's %s nodes, %s went on the move that it tried first."),
             label_grouped(pass->nodes).text, label_grouped(pass->trials[0].nodes).text);
}

void deepening_explain(const Moment *moment, Subject subject, Explanation *explanation)
{
    const Passes *passes = passes_of(moment);
    const int depth = (int)(subject / pass_subject(1));
    const int move = (int)(subject % pass_subject(1)) - 1;
    if (depth > passes->depth) {
        text_say(&explanation->words, _("The pass to depth %d has not begun yet."), depth);
        return;
    }
    if (move < 0) {
        explain_pass(moment, depth, explanation);
        return;
    }
    const DeepeningPass *pass = pass_at(passes, depth);
    const int place = pass_place(pass, move);
    if (place == 0 && depth > 1) {
        text_say(&explanation->words, _("It goes first as the best at depth %d."), depth - 1);
        explanation_cite(explanation, pass_subject(depth - 1));
    }
    if (place < pass->tried)
        deepening_say_trial(moment, pass, place, &explanation->words);
    else
        text_say(&explanation->words, _("This pass has not tried move %s yet."),
                 first_move_name(moment->input, move).text);
}
