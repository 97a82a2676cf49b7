/* Playing the guessing games, as the asker or as the responder. */
#include <string.h>

#include "lessons/guessing/play/play.h"
#include "lessons/guessing/recorder.h"

/* Only prices need a table; the questions of the other games are worked out one at a time. */
static void study(Trace *trace, const void *input)
{
    Recorder *recorder = guess_recorder_new(trace, input);
    if (recorder->input->prices)
        plan_costs_quickly(recorder, table_recorder_open(recorder));
}

static void *begin(const Opening *opening, Arena *arena)
{
    const GuessInput *input = opening->input;
    Strategy own = ((const Guess *)opening->studied)->strategy;
    Strategy best = own;
    if (input->form == FORM_BIT) /* the user may stop when one number is left */
        best.method = BY_NEEDED_BITS;
    if (limits_noes(input))
        best = (Strategy){.method = BY_FEW_NOES};
    if (limits_noes(input) && !input->halves)
        own = best;
    Referee *referee = NEW(arena, Referee, 1);
    *referee = (Referee){
        input, opening->user, arena, {own, guess_opening(input), .is_match = true}, .best = best};
    return referee;
}

static void describe_turn(const void *state, Turn *turn)
{
    const Referee *referee = state;
    turn->side = referee->awaits_answer ? SIDE_RESPONDER : SIDE_ASKER;
    turn->is_over = referee->is_named || referee_is_lost(referee);
    if (turn->is_over) {
        say_ending(referee, &turn->words);
        return;
    }
    say_turn(referee, &turn->words);
    referee_offer(referee, turn);
}

static void apply(void *state, const Move *move, Text *story)
{
    Referee *referee = state;
    Guess *game = &referee->game;
    const bool user_asks = referee->user == SIDE_ASKER;
    if (referee->awaits_answer) {
        const int answer = (int)move->numbers[0];
        guess_hear(game, answer);
        referee->awaits_answer = false;
        referee->idle_questions += split_is_idle(&game->question);
        text_say(story, user_asks ? _("The computer says \"%s\".") : _("You say \"%s\"."),
                 _(word_answer(referee->input->form, answer)));
        narrate_left(game->left, story);
    } else if (move_is_naming(move)) {
        referee->is_named = true;
        text_say(story,
                 user_asks ? _("You name %" PRId64 ".") : _("The computer names %" PRId64 "."),
                 move->numbers[0]);
    } else {
        game->asked =
            arena_grow(referee->arena, game->asked, (size_t)game->questions, sizeof *game->asked);
        guess_ask(game, guess_split(referee->input, game->left, move->numbers));
        referee->awaits_answer = true;
        const Label name = word_question(&game->question);
        if (referee->input->prices)
            text_say(story,
                     user_asks ? _("You ask \"%s\" for $%" PRId64 ".")
                               : _("The computer asks \"%s\" for $%" PRId64 "."),
                     name.text, game->question.price);
        else
            text_say(story, user_asks ? _("You ask \"%s\"") : _("The computer asks \"%s\""),
                     name.text);
    }
}

static bool own_move(const void *state, Move *move)
{
    const Referee *referee = state;
    const Guess *game = &referee->game;
    if (referee->awaits_answer) {
        const Reply reply =
            responder_reply(referee->input->secret, &referee->best, &game->question);
        *move = move_answering(referee, reply.answer);
        /* The judge sends this text to a program, so it stays English. */
        move->text = label("%s", word_answer(referee->input->form, reply.answer));
    } else if (strategy_asks(&game->strategy, game->left)) {
        const Split question = strategy_split(&game->strategy, game->left);
        *move = move_asking(&question);
    } else {
        *move = move_naming(game->left.low);
    }
    return true;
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
        node = own.parts[responder_reply(referee->input->secret, &game->strategy, &own).answer];
    }
    return true;
}

static void explain_answer(const Referee *referee, Reasoning *reasoning)
{
    const GuessInput *input = referee->input;
    const Split *question = &referee->game.question;
    const Position left = referee->game.left;
    const Table shape = {input->prices, table_rows(input), .columns = (int)input->n};
    const Slot slot = table_slot(&shape, left);

    if (input->prices || (has_table(input) && slot.row > 1 && slot.column > 1)) {
        /* The filling of a cell weighs both answers to every question, the user's among them. */
        reasoning->subject = slot_subject(&shape, slot);
    } else if (input->form == FORM_BIT) {
        /* A run with a number that fits this answer, and all those before it. */
        const Reply reply = responder_reply(input->secret, &referee->best, question);
        if (responder_cheats(input))
            reasoning_set_number(reasoning, "secret", question->parts[reply.answer].low);
        reasoning->subject = question_subject(question);
    } else if (follows_lesson(referee)) {
        reasoning->subject = question_subject(question);
    } else {
        /* A run on as many numbers as are left. */
        reasoning_set_number(reasoning, "n", position_size(left));
        if (limits_noes(input))
            reasoning_set_number(reasoning, "noes", max_int64(1, left.noes));
        if (!responder_cheats(input))
            reasoning_set_number(reasoning, "secret", input->secret - left.low + 1);
    }
}

/* Finds the run of the lesson that shows why the computer made a move. */
static void reason(const void *state, Reasoning *reasoning)
{
    const Referee *referee = state;
    const Guess *game = &referee->game;
    if (referee->awaits_answer) {
        Text note = text_new(reasoning->changes.arena);
        say_weighing(referee, &note);
        reasoning->note = note.chars;
        explain_answer(referee, reasoning);
        return;
    }
    reasoning->note = _("The computer does not know your number. The secret shown here fits your "
                        "answers so far. It only leads the run to this question.");
    reasoning_set_number(reasoning, "secret", game->left.low);
    reasoning->subject = number_subject(game->left.low);
    if (strategy_asks(&game->strategy, game->left)) {
        const Split question = strategy_split(&game->strategy, game->left);
        reasoning->subject = question_subject(&question);
    }
}

static Moment picture(const void *state)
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

const Game guess_game = {
    .sides = {[SIDE_ASKER] = N_("the asker"), [SIDE_RESPONDER] = N_("the responder")},
    .study = study,
    .begin = begin,
    .turn = describe_turn,
    .read = referee_read,
    .apply = apply,
    .best = referee_hint,
    .reply = own_move,
    .criticise = referee_criticise,
    .reason = reason,
    .picture = picture,
};
