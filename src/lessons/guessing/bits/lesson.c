/* The guess-bits lesson: its keys, its pseudocode and its words. */
#include "lessons/guessing/lesson.h"
#include "lessons/guessing/bits/add_up_cards.h"

static const Key keys[] = {[GUESS_SIZE] = {KEY_N("15")}, [GUESS_SECRET] = {KEY_SECRET}, {0}};

static bool prepare(const Value *values, Arena *arena, const void **input, Error *error)
{
    const GuessInput game = {FORM_BIT, values[GUESS_SIZE].number, .noes = NOES_UNLIMITED};
    return guess_prepare(game, &values[GUESS_SECRET], arena, input, error);
}

static void run(Trace *trace, const void *input)
{
    add_up_cards(guess_recorder_new(trace, input), ((const GuessInput *)input)->n);
}

static const CodeLine pseudocode[] = {
    {N_("sum ← 0;  for i ← 0 to ⌈log2 n⌉ − 1:"), AT(GUESS_START)},
    {N_("  ask \"is bit i of the number 1?\""), AT(GUESS_ASK)},
    {N_("  if yes: sum ← sum + 2^i"), AT_ANSWER(ANSWER_YES)},
    {N_("  if no:  sum stays"), AT_ANSWER(ANSWER_NO)},
    {N_("name n if sum = 0, else sum"), AT(GUESS_DONE)},
    {0},
};

static const CodeLine *outline(const Moment *moment)
{
    (void)moment;
    return pseudocode;
}

static Listing listing(const void *input)
{
    (void)input;
    return (Listing){pseudocode, .files = {"src/lessons/guessing/bits/add_up_cards.c"}};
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
    if (responder_cheats(input))
        text_add(text, "cheats, but cannot make the game longer.");
    else
        text_add(text, "thinks of %" PRId64 ".", input->secret);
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
    if (!responder_cheats(input))
        text_add(text, "%" PRId64 " is %s the card, so ", input->secret,
                 said == ANSWER_YES ? "on" : "not on");
    else if (lost == 0)
        text_add(text, "The cheater must say %s or be caught lying, so ",
                 word_answer(FORM_BIT, said));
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
    .run = run,
    .events = AT(GUESS_ASK),
    .event_name = "a question",
    .outline = outline,
    .listing = listing,
    .narrate = narrate,
    .measure = guess_measure,
    .report = guess_report,
    .exercise = &guess_exercise,
    .tutor = &guess_tutor,
    .game = &guess_game,
};
