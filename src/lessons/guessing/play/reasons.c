/* Finds the run of the lesson that shows why the computer made a move. */
#include <string.h>

#include "lessons/guessing/play/play.h"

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

void referee_reason(const void *state, Reasoning *reasoning)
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
    reasoning->note = "The computer knows no secret. The one shown is just a number that fits your "
                      "answers so far, to lead the run to this question.";
    reasoning_set_number(reasoning, "secret", game->left.low);
    reasoning->subject = number_subject(game->left.low);
    if (strategy_asks(&game->strategy, game->left)) {
        const Split question = strategy_split(&game->strategy, game->left);
        reasoning->subject = question_subject(&question);
    }
}
