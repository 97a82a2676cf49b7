/* What the referee of the guessing games says: prompts, endings, hints and criticism. */
#include "lessons/guessing/play/play.h"

static Label word_total(const Referee *referee, int64_t cost)
{
    return referee->input->prices ? label("$%" PRId64, cost) : count_questions(cost);
}

static Label word_quoted(const Split *question)
{
    return label("\"%s\"", word_question(question).text);
}

void say_turn(const Referee *referee, Text *words)
{
    static const char *const invitations[] = {
        [FORM_AT_MOST] = N_("Ask \"at most k?\": choose a k, or type any."),
        [FORM_WITHIN] = N_("Ask \"within [a,b]?\": choose an a-b, or type any."),
        [FORM_BIT] = N_("Which bit's card do you ask about?"),
    };
    const Guess *game = &referee->game;
    if (referee->awaits_answer) {
        if (game->questions == 1)
            text_add(words, "Think of a number from 1 to %" PRId64 ", or cheat. ",
                     referee->input->n);
        text_add(words, "What is your answer?");
    } else if (position_size(game->left) == 1) {
        text_add(words, "Only one number is left. Name it: =%" PRId64 ".", game->left.low);
    } else {
        if (referee->input->prices)
            text_add(words, "You have paid $%" PRId64 ". ", game->spent);
        else if (limits_noes(referee->input))
            text_add(words, "You may hear %s. ",
                     label_count(game->left.noes, "more no", "more noes").text);
        text_add(words, "%s", _(invitations[referee->input->form]));
    }
}

void say_weighing(const Referee *referee, Text *words)
{
    const Split *question = &referee->game.question;
    text_add(words, "You asked %s", word_quoted(question).text);
    for (int i = 0; i < question->count; i++) {
        const Position part = question->parts[i];
        if (position_size(part) <= 0)
            continue;
        const int64_t cost = strategy_cost(&referee->best, part);
        text_add(words, " After %s: %s, and %s.", word_answer(referee->input->form, i),
                 word_left(part).text,
                 cost >= COST_BROKEN ? "no safe way on"
                                     : label("%s more", word_total(referee, cost).text).text);
    }
    text_add(words, " A cheater picks the dearest; any secret shown only steers this run.");
}

void say_ending(const Referee *referee, Text *words)
{
    const Guess *game = &referee->game;
    const bool is_asker = referee->user == SIDE_ASKER;
    const int64_t least = strategy_cost(&referee->best, guess_opening(referee->input));
    const Label promise = word_total(referee, least);
    if (referee_is_lost(referee)) {
        text_add(words, "%s: %s. The best strategy needs %s.", is_asker ? "You lose" : "You win",
                 game->left.noes < 0 ? "that no is beyond the limit"
                                     : "too many questions told you nothing",
                 promise.text);
        return;
    }
    text_add(words, "%s found %" PRId64 " %s %s", is_asker ? "You" : "The computer", game->left.low,
             referee->input->prices ? "for" : "in", word_total(referee, game->spent).text);
    if (game->spent == least)
        text_add(words,
                 is_asker ? ": no strategy can promise less." : ": the most that you could force.");
    else if (game->spent > least)
        text_add(words, "; the best strategy needs only %s at worst.", promise.text);
    else if (is_asker)
        text_add(words, ". That was luck: the best strategy needs %s at worst.", promise.text);
    else
        text_add(words, "; you could have forced %s.", promise.text);
}

/* What a cheater would say to the computer's question. */
static Reply dearest_reply(const Referee *referee)
{
    return responder_reply(NO_SECRET, &referee->game.strategy, &referee->game.question);
}

static Move hint_question(const Referee *referee, Text *why)
{
    const Split question = strategy_split(&referee->best, referee->game.left);
    const int64_t worst = strategy_worst(&referee->best, &question);
    text_add(why, "Ask %s: ", word_quoted(&question).text);
    if (worst >= COST_BROKEN)
        text_add(why, "with no noes left nothing is safe, but this risks least.");
    else
        text_add(why, "whatever you hear, %s will do from here.", word_total(referee, worst).text);
    return move_asking(&question);
}

static Move hint_answer(const Referee *referee, Text *why)
{
    const Reply dearest = dearest_reply(referee);
    const int64_t cost = dearest.costs[dearest.answer];
    text_add(why, "Say %s: ", word_answer(referee->input->form, dearest.answer));
    if (split_is_idle(&referee->game.question))
        text_add(why, "nothing else agrees with your earlier answers.");
    else if (cost == 0)
        text_add(why, "no answer can make the rest cost anything.");
    else
        text_add(why, "that forces %s, and no answer costs more.",
                 word_cost(referee->input, cost).text);
    return move_answering(referee, dearest.answer);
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
        text_add(why, "Name %" PRId64 ": no other number fits the answers.", left.low);
    }
    return true;
}

static void fault_question(const Referee *referee, const Move *move, Text *criticism)
{
    const Split asked = guess_split(referee->input, referee->game.left, move->numbers);
    const Split better = strategy_split(&referee->best, referee->game.left);
    const int64_t worst = strategy_worst(&referee->best, &asked);
    const int64_t least = strategy_worst(&referee->best, &better);
    const Label name = word_quoted(&better);
    if (split_is_idle(&asked))
        text_add(criticism, "That wastes a question: you knew the answer. Better was %s",
                 name.text);
    else if (least >= COST_BROKEN || worst == least)
        return;
    else if (worst >= COST_BROKEN)
        text_add(criticism, "That risks a no beyond the limit; %s was safe.", name.text);
    else
        text_add(criticism, "With that question the rest may take %s; with %s only %s.",
                 word_total(referee, worst).text, name.text, word_total(referee, least).text);
}

static void fault_answer(const Referee *referee, int answer, Text *criticism)
{
    const Reply dearest = dearest_reply(referee);
    const char *better = word_answer(referee->input->form, dearest.answer);
    const int64_t most = dearest.costs[dearest.answer];
    if (dearest.costs[answer] >= min_int64(most, COST_BROKEN))
        return;
    if (most >= COST_BROKEN)
        text_add(criticism, "That throws away a win: \"%s\" would have forced a no too many.",
                 better);
    else
        text_add(criticism, "That gives away %s: \"%s\" would have forced %s.",
                 word_total(referee, most - dearest.costs[answer]).text, better,
                 word_cost(referee->input, most).text);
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
        text_add(criticism, "That wastes a question: you could have named %" PRId64 ".", left.low);
}
