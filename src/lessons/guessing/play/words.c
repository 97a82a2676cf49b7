/* What the referee of the guessing games says: prompts, endings, hints and criticism. */
#include "lessons/guessing/play/play.h"

void say_turn(const Referee *referee, Text *words)
{
    static const char *const invitations[] = {
        [FORM_AT_MOST] = N_("Ask \"at most k?\": choose or type k."),
        [FORM_WITHIN] = N_("Ask \"within [a,b]?\": choose a range, or type any a-b."),
        [FORM_BIT] = N_("Choose a card, or type its bit."),
    };
    const Guess *game = &referee->game;
    const int64_t noes = game->left.noes;
    if (referee->awaits_answer) {
        if (game->questions == 1)
            text_say(words, _("Think of a number from 1 to %" PRId64 ", or cheat."),
                     referee->input->n);
        text_say(words, _("What is your answer?"));
    } else if (position_size(game->left) == 1) {
        text_say(words, _("Name the number: =%" PRId64 "."), game->left.low);
    } else {
        if (referee->input->prices)
            text_say(words, _("You have paid $%" PRId64 "."), game->spent);
        else if (limits_noes(referee->input))
            text_say(words,
                     PLURAL("You may hear %" PRId64 " more no.",
                            "You may hear %" PRId64 " more noes.", noes),
                     noes);
        text_say(words, "%s", _(invitations[referee->input->form]));
    }
}

static void say_outlook(const Referee *referee, int answer, int64_t cost, Text *words)
{
    const char *name = _(word_answer(referee->input->form, answer));
    if (cost >= COST_BROKEN)
        text_say(words, _("After \"%s\" the asker can get too many noes."), name);
    else if (referee->input->prices)
        text_say(words, _("After \"%s\" the asker pays up to $%" PRId64 " more."), name, cost);
    else
        text_say(words,
                 PLURAL("After \"%s\" the asker needs %" PRId64 " more question.",
                        "After \"%s\" the asker needs %" PRId64 " more questions.", cost),
                 name, cost);
}

void say_weighing(const Referee *referee, Text *words)
{
    const Split *question = &referee->game.question;
    text_say(words, _("You asked \"%s\""), word_question(question).text);
    for (int i = 0; i < question->count; i++)
        if (position_size(question->parts[i]) > 0)
            say_outlook(referee, i, strategy_cost(&referee->best, question->parts[i]), words);
    text_say(words, _("A cheater chooses the worst for you. A secret here only leads this run."));
}

static void say_found(const Referee *referee, Text *words)
{
    const bool is_asker = referee->user == SIDE_ASKER;
    const int64_t number = referee->game.left.low;
    const int64_t spent = referee->game.spent;
    if (referee->input->prices)
        text_say(words,
                 is_asker ? _("You found %" PRId64 " for $%" PRId64 ".")
                          : _("The computer found %" PRId64 " for $%" PRId64 "."),
                 number, spent);
    else if (is_asker)
        text_say(words,
                 PLURAL("You found %" PRId64 " in %" PRId64 " question.",
                        "You found %" PRId64 " in %" PRId64 " questions.", spent),
                 number, spent);
    else
        text_say(words,
                 PLURAL("The computer found %" PRId64 " in %" PRId64 " question.",
                        "The computer found %" PRId64 " in %" PRId64 " questions.", spent),
                 number, spent);
}

void say_ending(const Referee *referee, Text *words)
{
    const Guess *game = &referee->game;
    const bool is_asker = referee->user == SIDE_ASKER;
    const int64_t least = strategy_cost(&referee->best, guess_opening(referee->input));
    const Label promise = word_amount(referee->input, least);
    if (referee_is_lost(referee)) {
        if (game->left.noes < 0)
            text_say(words, is_asker ? _("You lose: that no is over the limit.")
                                     : _("You win: that no is over the limit."));
        else
            text_say(words, _("You lose: too many questions told you nothing."));
        if (!referee->input->prices)
            text_say(words,
                     PLURAL("The best strategy needs %" PRId64 " question.",
                            "The best strategy needs %" PRId64 " questions.", least),
                     least);
        return;
    }
    say_found(referee, words);
    if (game->spent == least)
        text_say(words, is_asker ? _("No strategy can promise less.")
                                 : _("That is the most that you could force."));
    else if (game->spent > least)
        text_say(words, _("The best strategy needs only %s in the worst case."), promise.text);
    else if (is_asker)
        text_say(words, _("That was luck: the best strategy needs %s in the worst case."),
                 promise.text);
    else
        text_say(words, _("Other answers could force %s."), promise.text);
}

/* What a cheater would say to the computer's question. */
static Reply cheater_reply(const Referee *referee)
{
    return responder_reply(NO_SECRET, &referee->game.strategy, &referee->game.question);
}

static Move hint_question(const Referee *referee, Text *why)
{
    const Split question = strategy_split(&referee->best, referee->game.left);
    const int64_t worst = strategy_worst(&referee->best, &question);
    const Label name = word_question(&question);
    if (worst >= COST_BROKEN)
        text_say(why,
                 _("Ask \"%s\" With no noes left nothing is safe, but this has the least risk."),
                 name.text);
    else if (referee->input->prices)
        text_say(why, _("Ask \"%s\" Then you pay at most $%" PRId64 " from here."), name.text,
                 worst);
    else
        text_say(why,
                 PLURAL("Ask \"%s\" Then you need at most %" PRId64 " question from here.",
                        "Ask \"%s\" Then you need at most %" PRId64 " questions from here.", worst),
                 name.text, worst);
    return move_asking(&question);
}

static Move hint_answer(const Referee *referee, Text *why)
{
    const Reply best = cheater_reply(referee);
    const int64_t cost = best.costs[best.answer];
    const char *name = _(word_answer(referee->input->form, best.answer));
    if (split_is_idle(&referee->game.question)) {
        text_say(why, _("Say \"%s\": nothing else fits your earlier answers."), name);
    } else {
        text_say(why, _("Say \"%s\": no other answer is better for you."), name);
        say_outlook(referee, best.answer, cost, why);
    }
    return move_answering(referee, best.answer);
}

bool referee_hint(const void *state, Move *move, Text *why)
{
    const Referee *referee = state;
    const Position left = referee->game.left;
    if (referee->awaits_answer) {
        *move = hint_answer(referee, why);
    } else if (position_size(left) > 1) {
        *move = hint_question(referee, why);
    } else {
        *move = move_naming(left.low);
        text_say(why, _("Name %" PRId64 ": no other number fits the answers."), left.low);
    }
    return true;
}

static void fault_question(const Referee *referee, const Move *move, Text *criticism)
{
    const Split asked = guess_split(referee->input, referee->game.left, move->numbers);
    const Split better = strategy_split(&referee->best, referee->game.left);
    const int64_t worst = strategy_worst(&referee->best, &asked);
    const int64_t least = strategy_worst(&referee->best, &better);
    const Label name = word_question(&better);
    if (split_is_idle(&asked))
        text_say(criticism,
                 _("That wastes a question: you knew the answer. It was better to ask \"%s\""),
                 name.text);
    else if (least >= COST_BROKEN || worst == least)
        return;
    else if (worst >= COST_BROKEN)
        text_say(criticism, _("That risks a no over the limit; \"%s\" was safe."), name.text);
    else if (referee->input->prices)
        text_say(
            criticism,
            _("With that question the rest may cost $%" PRId64 "; with \"%s\" only $%" PRId64 "."),
            worst, name.text, least);
    else
        text_say(criticism,
                 PLURAL("With that question the rest may take %" PRId64
                        " question; with \"%s\" only %" PRId64 ".",
                        "With that question the rest may take %" PRId64
                        " questions; with \"%s\" only %" PRId64 ".",
                        worst),
                 worst, name.text, least);
}

static void fault_answer(const Referee *referee, int answer, Text *criticism)
{
    const Reply best = cheater_reply(referee);
    const int64_t most = best.costs[best.answer];
    if (best.costs[answer] >= min_int64(most, COST_BROKEN))
        return;
    text_say(criticism, most >= COST_BROKEN ? _("You missed a win.") : _("That helps the asker."));
    say_outlook(referee, best.answer, most, criticism);
}

void referee_criticise(const void *state, const Move *move, Text *criticism)
{
    const Referee *referee = state;
    const Position left = referee->game.left;
    if (referee->awaits_answer)
        fault_answer(referee, (int)move->numbers[0], criticism);
    else if (position_size(left) > 1)
        fault_question(referee, move, criticism);
    else if (!move_is_naming(move))
        text_say(criticism, _("That wastes a question: you could name %" PRId64 " already."),
                 left.low);
}
