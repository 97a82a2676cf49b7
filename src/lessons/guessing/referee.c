#include "lessons/guessing/referee.h"

#include <string.h>

#include "input/list.h"
#include "lessons/guessing/referee_words.h"

Referee *referee_new(const Opening *opening, const Asking *asking, Strategy strategy, Arena *arena)
{
    Referee *referee = NEW(arena, Referee, 1);
    *referee = (Referee){asking,
                         strategy,
                         referee_replay_range,
                         opening->input,
                         opening->user,
                         arena,
                         .game = {strategy, guess_opening(opening->input), .is_match = true}};
    return referee;
}

static Move naming(int64_t number)
{
    return (Move){label("=%" PRId64, number), {number}, number_subject(number)};
}

static bool is_naming(const Move *move)
{
    return move->text.text[0] == '=';
}

static Move answering(const Referee *referee, int answer)
{
    return (Move){
        label("%s", referee->input->wording->answers[answer]), {answer}, answer_subject(answer)};
}

static Split question_of(const Referee *referee, const Move *move)
{
    return referee->asking->split(referee->input, referee->game.left, move->numbers);
}

static bool is_possible(const Referee *referee, int answer)
{
    return position_size(referee->game.question.parts[answer]) > 0;
}

void referee_turn(const void *state, Turn *turn)
{
    const Referee *referee = state;
    turn->side = referee->awaits_answer ? SIDE_RESPONDER : SIDE_ASKER;
    turn->is_over = referee->is_named || referee_is_lost(referee);
    if (turn->is_over) {
        say_ending(referee, &turn->words);
        return;
    }
    say_turn(referee, &turn->words);
    if (referee->awaits_answer) {
        for (int answer = 0; answer < referee->game.question.count; answer++)
            if (is_possible(referee, answer))
                turn_offer(turn, answering(referee, answer));
    } else if (position_size(referee->game.left) == 1) {
        turn_offer(turn, naming(referee->game.left.low));
    } else {
        referee->asking->offer(referee, turn);
    }
}

static bool read_answer(const Referee *referee, Span typed, Move *move, Error *error)
{
    const char *const *names = referee->input->wording->answers;
    for (int answer = 0; answer < MAX_ANSWERS && names[answer]; answer++) {
        if (!span_is(typed, names[answer]) && !span_is(typed, label("%.1s", names[answer]).text))
            continue;
        *move = answering(referee, answer);
        return is_possible(referee, answer) ||
               fail(error, "\"%s\" contradicts your earlier answers, which leave only %s",
                    names[answer], word_left(referee->game.left).text);
    }
    if (names[ANSWER_ABOVE])
        return fail(error, "answer %s, %s or %s, not %s", names[0], names[1], names[2],
                    span_quote(typed).text);
    return fail(error, "answer %s or %s, not %s", names[0], names[1], span_quote(typed).text);
}

static bool read_naming(const Referee *referee, const char *typed, Move *move, Error *error)
{
    const Position left = referee->game.left;
    int64_t number;
    if (!read_number(span_trim(span_of(typed)), "the number", (Range){1, referee->input->n},
                     &number, error))
        return false;
    if (!position_holds(left, number))
        return fail(error,
                    "it cannot be %" PRId64 ": the answers rule that out, while %" PRId64
                    " still fits",
                    number, left.low);
    if (position_size(left) > 1)
        return fail(error,
                    "naming %" PRId64 " is a bluff: %" PRId64 " also fits every answer, so ask on",
                    number, number == left.low ? left.high : left.low);
    *move = naming(number);
    return true;
}

bool referee_read(const void *state, const char *typed, Move *move, Error *error)
{
    const Referee *referee = state;
    if (referee->awaits_answer)
        return read_answer(referee, span_of(typed), move, error);
    if (typed[0] == '=')
        return read_naming(referee, typed + 1, move, error);
    if (to_lower(typed[0]) == 'i' && to_lower(typed[1]) == 's')
        return read_naming(referee, typed + strlen("is"), move, error);

    int64_t terms[2] = {0};
    if (!referee->asking->read(referee->input, span_of(typed), terms, error))
        return false;
    *move = referee->asking->move(terms);
    return true;
}

void referee_apply(void *state, const Move *move, Text *story)
{
    Referee *referee = state;
    Guess *game = &referee->game;
    const bool user_asks = referee->user == SIDE_ASKER;
    if (referee->awaits_answer) {
        const int answer = (int)move->numbers[0];
        guess_hear(game, answer);
        game->asked[game->questions - 1].answer = answer;
        referee->awaits_answer = false;
        referee->idle_questions += split_is_idle(&game->question);
        text_add(story, "%s %s, which leaves %s.", user_asks ? "The computer says" : "You say",
                 move->text.text, word_left(game->left).text);
    } else if (is_naming(move)) {
        referee->is_named = true;
        text_add(story, "%s %" PRId64 ".", user_asks ? "You name" : "The computer names",
                 move->numbers[0]);
    } else {
        size_t count = (size_t)game->questions;
        guess_ask(game, question_of(referee, move));
        APPEND(referee->arena, game->asked, count, (Exchange){.question = game->question});
        referee->awaits_answer = true;
        text_add(story, "%s \"%s\"", user_asks ? "You ask" : "The computer asks",
                 referee->input->wording->question(&game->question).text);
        if (referee->input->prices)
            text_add(story, " for $%" PRId64 ".", game->question.price);
    }
}

/* What a cheater would say to the computer's question. */
static Reply dearest_reply(const Referee *referee)
{
    return responder_reply((Responder){0}, &referee->game.strategy, &referee->game.question);
}

bool referee_best(const void *state, Move *move, Text *why)
{
    const Referee *referee = state;
    const Position left = referee->game.left;
    if (referee->awaits_answer) {
        const Reply dearest = dearest_reply(referee);
        *move = answering(referee, dearest.answer);
        praise_answer(referee, &dearest, why);
    } else if (position_size(left) == 1) {
        *move = naming(left.low);
        text_add(why, "Name %" PRId64 ": no other number fits the answers.", left.low);
    } else {
        const Split question = strategy_split(&referee->best, left);
        *move = referee->asking->move(question.terms);
        praise_question(referee, &question, why);
    }
    return true;
}

bool referee_reply(const void *state, Move *move)
{
    const Referee *referee = state;
    const Guess *game = &referee->game;
    if (referee->awaits_answer) {
        const Reply reply =
            responder_reply(referee->input->responder, &referee->best, &game->question);
        *move = answering(referee, reply.answer);
    } else if (strategy_asks(&game->strategy, game->left)) {
        const Split question = strategy_split(&game->strategy, game->left);
        *move = referee->asking->move(question.terms);
    } else {
        *move = naming(game->left.low);
    }
    return true;
}

void referee_criticise(const void *state, const Move *move, Text *criticism)
{
    const Referee *referee = state;
    const Position left = referee->game.left;
    if (is_naming(move))
        return;
    if (referee->awaits_answer) {
        const Reply dearest = dearest_reply(referee);
        fault_answer(referee, (int)move->numbers[0], &dearest, criticism);
    } else if (position_size(left) == 1) {
        text_add(criticism, "That wastes a question: you could have named %" PRId64 ".", left.low);
    } else {
        const Split asked = question_of(referee, move);
        const Split better = strategy_split(&referee->best, left);
        fault_question(referee, &asked, &better, criticism);
    }
}

/* Whether the lesson's own run comes to the question that is open. */
static bool follows_lesson(const Referee *referee)
{
    const Guess *game = &referee->game;
    Position node = guess_opening(referee->input);
    for (int64_t i = 0; i < game->questions; i++) {
        if (!strategy_asks(&game->strategy, node))
            return false;
        const Split own = strategy_split(&game->strategy, node);
        if (memcmp(own.terms, game->asked[i].question.terms, sizeof own.terms) != 0)
            return false;
        node = own.parts[responder_reply(referee->input->responder, &game->strategy, &own).answer];
    }
    return true;
}

void referee_replay_range(const Referee *referee, Reasoning *reasoning)
{
    const Position left = referee->game.left;
    const Responder responder = referee->input->responder;
    if (follows_lesson(referee)) {
        reasoning->subject = question_subject(&referee->game.question);
        return;
    }
    reasoning_set_number(reasoning, "n", position_size(left));
    if (referee->input->noes != NOES_UNLIMITED)
        reasoning_set_number(reasoning, "noes", max_int64(1, left.noes));
    if (!responder_cheats(responder))
        reasoning_set_number(reasoning, "secret", responder.secret - left.low + 1);
}

void referee_reason(const void *state, Reasoning *reasoning)
{
    const Referee *referee = state;
    const Guess *game = &referee->game;
    if (referee->awaits_answer) {
        Text note = text_new(reasoning->changes.arena);
        say_weighing(referee, &note);
        reasoning->note = note.chars;
        referee->explain_answer(referee, reasoning);
        return;
    }
    reasoning->note = "The computer knows no secret. The one shown is just a number that fits your "
                      "answers so far, to lead the run to this question.";
    reasoning_set_number(reasoning, "secret", game->left.low);
    reasoning->subject = number_subject(game->left.low);
    if (strategy_asks(&game->strategy, game->left)) {
        const Split question = strategy_split(&game->strategy, game->left);
        reasoning->subject = question_subject(&question);
    }
}

Moment referee_picture(const void *state)
{
    const Referee *referee = state;
    const Guess *game = &referee->game;
    Moment moment = {referee->input, game, sizeof *game, .kind = GUESS_START};
    if (referee->is_named)
        moment.kind = GUESS_DONE;
    else if (referee->awaits_answer)
        moment.kind = GUESS_ASK;
    else if (game->questions > 0)
        moment.kind = GUESS_ANSWER + game->reply.answer;
    return moment;
}
