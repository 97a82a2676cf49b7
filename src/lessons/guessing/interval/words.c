/* The narration of guess-interval. */
#include "lessons/guessing/guessing.h"

static void narrate_outlook(const Guess *game, Text *text)
{
    const int64_t *costs = game->reply.costs;
    const int64_t most = costs[ANSWER_BELOW];
    text_say(text, _("The cheater wants a long game, so it compares its answers."));
    if (most == 0)
        text_say(text, _("But each answer leaves one number, and ends the game."));
    else if (most == costs[ANSWER_ABOVE])
        text_say(text,
                 PLURAL("After each of the three we need the same: %" PRId64 " more question.",
                        "After each of the three we need the same: %" PRId64 " more questions.",
                        most),
                 most);
    else if (most == costs[ANSWER_WITHIN])
        text_say(text,
                 PLURAL("After \"below\" or \"within\" we need %" PRId64
                        " more question, and after \"above\" we need %" PRId64 ".",
                        "After \"below\" or \"within\" we need %" PRId64
                        " more questions, and after \"above\" we need %" PRId64 ".",
                        most),
                 most, most - 1);
    else
        text_say(text,
                 PLURAL("After \"below\" we need %" PRId64
                        " more question, and after the other two we need %" PRId64 ".",
                        "After \"below\" we need %" PRId64
                        " more questions, and after the other two we need %" PRId64 ".",
                        most),
                 most, most - 1);
}

/* The lowest part is never the smaller, so that is the one that a cheater takes. */
static void narrate_choice(const Guess *game, Text *text)
{
    const Label asked = word_question(&game->question);
    if (game->reply.costs[ANSWER_BELOW] == game->reply.costs[ANSWER_WITHIN])
        text_say(text,
                 _("To \"%s\" the cheater says \"below\": no other answer makes the game longer."),
                 asked.text);
    else
        text_say(
            text,
            _("To \"%s\" the cheater says \"below\": another answer would save us 1 question."),
            asked.text);
    narrate_left(game->left, text);
}

void narrate_thirds(const Moment *moment, Text *text)
{
    const GuessInput *input = moment->input;
    if (moment->kind == GUESS_START) {
        text_say(text,
                 _("Find a number from 1 to %" PRId64
                   ". We name a range, and hear \"below\", \"within\" or \"above\"."),
                 input->n);
        narrate_responder(input, text);
    } else if (moment->kind == GUESS_WEIGH) {
        narrate_outlook(moment->frame, text);
    } else if (moment->kind >= GUESS_ANSWER && responder_cheats(input)) {
        narrate_choice(moment->frame, text);
    } else {
        narrate_play(moment, text);
    }
}
