/* The guess-bits lesson: its keys, its words and its results. */
#include "lessons/guessing/bits.h"
#include "lessons/guessing/game_lesson.h"
#include "lessons/guessing/game_tutor.h"
#include "lessons/guessing/game_words.h"
#include "lessons/registry.h"

static const Key keys[] = {[GUESS_SIZE] = KEY_N("15"), [GUESS_SECRET] = KEY_SECRET, {0}};

static Label word_question(const Split *question)
{
    return label("bit %d?", (int)question->terms[0]);
}

static const Wording wording = {word_question, word_more_questions, {"yes", "no"}};

static bool prepare(const Value *values, Arena *arena, const void **input, Error *error)
{
    return guess_prepare(values, &wording, arena, input, error);
}

static const CodeLine *outline(const Moment *moment)
{
    static const CodeLine listing[] = {
        {"sum ← 0;  for i ← 0 to ⌈log2 n⌉ − 1:", AT(GUESS_START)},
        {"  ask \"is bit i of the number 1?\"", AT(GUESS_ASK)},
        {"  if yes: sum ← sum + 2^i", AT_ANSWER(ANSWER_YES)},
        {"  if no:  sum stays", AT_ANSWER(ANSWER_NO)},
        {"name sum, or n if sum = 0", AT(GUESS_DONE)},
        {0},
    };
    (void)moment;
    return listing;
}

static void narrate_start(const GuessInput *input, const Guess *game, Text *text)
{
    if (input->n == 1) {
        narrate_problem(input, "", text);
        return;
    }
    text_add(text,
             "Find a number from 1 to %" PRId64 " with %s fixed before any answer: is it on "
             "this card? The responder ",
             input->n, count_questions(game->strategy.depth).text);
    if (responder_cheats(input->responder))
        text_add(text, "cheats, but cannot make the game longer.");
    else
        text_add(text, "thinks of %" PRId64 ".", input->responder.secret);
}

static void narrate_question(const Guess *game, Text *text)
{
    const int bit = known_count(game->left);
    const int64_t size = position_size(game->left);
    text_add(text, "Is it on the card of the numbers with bit %d, worth %s? ", bit,
             label_grouped(bit_value(bit)).text);
    if (size == 1)
        text_add(text, "Only %" PRId64 " is left, but the questions were fixed, so we still ask.",
                 game->left.low);
    else
        text_add(text, "The card has %s of the %s numbers still possible.",
                 label_grouped(position_size(game->question.parts[ANSWER_YES])).text,
                 label_grouped(size).text);
}

static void narrate_bit(const GuessInput *input, const Guess *game, Text *text)
{
    const int said = game->reply.answer;
    const int bit = known_count(game->asked_at);
    const int64_t lost = position_size(game->question.parts[1 - said]);
    if (!responder_cheats(input->responder))
        text_add(text, "%" PRId64 " is %s the card, so ", input->responder.secret,
                 said == ANSWER_YES ? "on" : "not on");
    else if (lost == 0)
        text_add(text, "The cheater must say %s or be caught lying, so ", wording.answers[said]);
    else
        text_add(text, "No answer makes the game longer, and the cheater says yes: ");
    if (said == ANSWER_YES)
        text_add(text, "bit %d is 1 and adds %s. ", bit, label_grouped(bit_value(bit)).text);
    else
        text_add(text, "bit %d is 0 and adds nothing. ", bit);
    if (lost == 0)
        text_add(text, "We knew that already.");
    else
        text_add(text, "The %s %s the card %s away.",
                 lost == 1 ? "candidate" : label("%s candidates", label_grouped(lost).text).text,
                 said == ANSWER_YES ? "not on" : "on", lost == 1 ? "falls" : "fall");
}

static void narrate_sum(const Guess *game, Text *text)
{
    if (game->questions > 0 && bits_sum(game->left) == 0)
        text_add(text, "Every answer was no, and only n itself is on no card. ");
    else if (game->questions > 0)
        text_add(text, "The cards that got a yes add up to %" PRId64 ". ", game->left.low);
    narrate_number(game, text);
    text_add(text, game->questions > 0 ? ": as few as halving needs at worst." : ".");
}

static void narrate(const Moment *moment, Text *text)
{
    switch (moment->kind) {
    case GUESS_START:
        narrate_start(moment->input, moment->frame, text);
        break;
    case GUESS_ASK:
        narrate_question(moment->frame, text);
        break;
    case GUESS_DONE:
        narrate_sum(moment->frame, text);
        break;
    default:
        narrate_bit(moment->input, moment->frame, text);
    }
}

static void measure(const Moment *moment, Gauges *gauges)
{
    const Guess *game = moment->frame;
    gauge(gauges, "i", game->questions > 0 ? label_number(game->questions - 1) : label("none yet"));
    gauge(gauges, "sum", label_number(bits_sum(game->left)));
    gauge(gauges, "left", label_number(position_size(game->left)));
    gauge_progress(gauges, moment);
}

const Lesson guess_bits_lesson = {
    .name = "guess-bits",
    .title = "Guessing with cards",
    .topic = TOPIC_GUESSING,
    .summary = "Fix every question before any answer",
    .rules = "Find a number from 1 to n with questions that are all fixed before any answer: is "
             "bit i of the number 1, for the lowest ⌈log2 n⌉ bits, from bit 0 up. Each question "
             "is a card of the numbers that have the bit, and the cards that get a yes add up to "
             "the number. All no means n itself, a power of two.\n"
             "With a secret the responder is honest. Without one it cheats, but no answer can "
             "make the game longer, so it says yes unless that would contradict it.",
    .keys = keys,
    .prepare = prepare,
    .run = bits_run,
    .events = AT(GUESS_ASK),
    .event_name = "a question",
    .outline = outline,
    .narrate = narrate,
    .measure = measure,
    .report = guess_report,
    .exercise = &guess_exercise,
    .tutor = &guess_bits_tutor,
    .game = &guess_bits_game,
};
