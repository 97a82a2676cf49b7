#include "lessons/guessing/referee_words.h"

#include "lessons/guessing/game_words.h"

Label word_left(Position left)
{
    if (left.known_bits != 0 && position_size(left) > 1)
        return label("%s numbers", label_grouped(position_size(left)).text);
    return word_range(left);
}

static Label word_total(const Referee *referee, int64_t cost)
{
    return referee->input->prices ? label("$%" PRId64, cost) : count_questions(cost);
}

static Label word_question(const Referee *referee, const Split *question)
{
    return label("\"%s\"", referee->input->wording->question(question).text);
}

void say_turn(const Referee *referee, Text *words)
{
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
        else if (referee->input->noes != NOES_UNLIMITED)
            text_add(words, "You may hear %s. ",
                     label_count(game->left.noes, "more no", "more noes").text);
        text_add(words, "%s", referee->asking->invitation);
    }
}

void say_weighing(const Referee *referee, Text *words)
{
    const Split *question = &referee->game.question;
    text_add(words, "You asked %s", word_question(referee, question).text);
    for (int i = 0; i < question->count; i++) {
        const Position part = question->parts[i];
        if (position_size(part) <= 0)
            continue;
        const int64_t cost = strategy_cost(&referee->best, part);
        text_add(words, " After %s: %s, and %s.", referee->input->wording->answers[i],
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

void praise_question(const Referee *referee, const Split *question, Text *why)
{
    const int64_t worst = question_worst(&referee->best, question);
    text_add(why, "Ask %s: ", word_question(referee, question).text);
    if (worst >= COST_BROKEN)
        text_add(why, "with no noes left nothing is safe, but this risks least.");
    else
        text_add(why, "whatever you hear, %s will do from here.", word_total(referee, worst).text);
}

void praise_answer(const Referee *referee, const Reply *dearest, Text *why)
{
    const Wording *wording = referee->input->wording;
    const int64_t cost = dearest->costs[dearest->answer];
    text_add(why, "Say %s: ", wording->answers[dearest->answer]);
    if (split_is_idle(&referee->game.question))
        text_add(why, "nothing else agrees with your earlier answers.");
    else if (cost == 0)
        text_add(why, "no answer can make the rest cost anything.");
    else
        text_add(why, "that forces %s, and no answer costs more.", wording->cost(cost).text);
}

void fault_question(const Referee *referee, const Split *asked, const Split *better,
                    Text *criticism)
{
    const int64_t worst = question_worst(&referee->best, asked);
    const int64_t least = question_worst(&referee->best, better);
    const Label name = word_question(referee, better);
    if (split_is_idle(asked))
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

void fault_answer(const Referee *referee, int answer, const Reply *dearest, Text *criticism)
{
    const char *better = referee->input->wording->answers[dearest->answer];
    const int64_t most = dearest->costs[dearest->answer];
    if (dearest->costs[answer] >= min_int64(most, COST_BROKEN))
        return;
    if (most >= COST_BROKEN)
        text_add(criticism, "That throws away a win: \"%s\" would have forced a no too many.",
                 better);
    else
        text_add(criticism, "That gives away %s: \"%s\" would have forced %s.",
                 word_total(referee, most - dearest->costs[answer]).text, better,
                 referee->input->wording->cost(most).text);
}
