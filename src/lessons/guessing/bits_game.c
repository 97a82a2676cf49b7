/* Playing with the cards. The user may take them in any order, and stop when one number is left. */
#include "input/list.h"
#include "lessons/guessing/bits.h"
#include "lessons/guessing/game_lesson.h"
#include "lessons/guessing/referee.h"

static bool read_bit(const GuessInput *input, Span typed, int64_t terms[2], Error *error)
{
    const int cards = questions_needed(input->n, 2);
    if (cards == 0)
        return fail(error, "there is no card to ask about; name the number with =1");
    return read_number(typed, "the bit of a card", (Range){0, cards - 1}, &terms[0], error);
}

static Split split(const GuessInput *input, Position left, const int64_t terms[2])
{
    (void)input;
    return split_by_bit(left, (int)terms[0]);
}

static Move move(const int64_t terms[2])
{
    return (Move){label_number(terms[0]), {terms[0]}, bit_subject((int)terms[0])};
}

static void offer(const Referee *referee, Turn *turn)
{
    for (int bit = 0; bit < referee->game.strategy.depth; bit++)
        if (!bit_is_known(referee->game.left, bit))
            turn_offer(turn, move((int64_t[2]){bit}));
}

/* The lowest bit that is unknown halves whatever is left. */
static int64_t count_halvings(const void *context, Position position)
{
    (void)context;
    return questions_needed(position_size(position), 2);
}

/* A run with a number that fits this answer, and all those before it. */
static void explain_answer(const Referee *referee, Reasoning *reasoning)
{
    const Split *question = &referee->game.question;
    const Responder responder = referee->input->responder;
    const Reply reply = responder_reply(responder, &referee->best, question);
    if (responder_cheats(responder))
        reasoning_set_number(reasoning, "secret", question->parts[reply.answer].low);
    reasoning->subject = question_subject(question);
}

static void *begin(const Opening *opening, Arena *arena)
{
    static const Asking cards = {"Which bit's card do you ask about?", read_bit, split, move,
                                 offer};
    Referee *referee = referee_new(opening, &cards, bit_by_bit(opening->input), arena);
    referee->best.cost_to_finish = count_halvings;
    referee->explain_answer = explain_answer;
    return referee;
}

const Game guess_bits_game = {REFEREED, .begin = begin};
