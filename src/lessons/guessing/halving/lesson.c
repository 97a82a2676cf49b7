/* The guess lesson: its keys, its pseudocode and its words. */
#include "lessons/guessing/lesson.h"
#include "lessons/guessing/halving/binary_search.h"

static const Key keys[] = {[GUESS_SIZE] = {KEY_N("10")}, [GUESS_SECRET] = {KEY_SECRET}, {0}};

static bool prepare(const Value *values, Arena *arena, const void **input, Error *error)
{
    const GuessInput game = {FORM_AT_MOST, values[GUESS_SIZE].number, .noes = NOES_UNLIMITED};
    return guess_prepare(game, &values[GUESS_SECRET], arena, input, error);
}

static void run(Trace *trace, const void *input)
{
    binary_search(guess_recorder_new(trace, input), ((const GuessInput *)input)->n);
}

static const CodeLine *outline(const Moment *moment)
{
    static const CodeLine lines[] = {
        {N_("low ← 1;  high ← n;  while low < high:"), AT(GUESS_START)},
        {N_("  k ← (low + high) div 2; ask \"at most k?\""), AT_QUESTION},
        {N_("  if yes: high ← k"), AT_ANSWER(ANSWER_YES)},
        {N_("  if no:  low ← k + 1"), AT_ANSWER(ANSWER_NO)},
        {N_("name low"), AT(GUESS_DONE)},
        {0},
    };
    (void)moment;
    return lines;
}

static const CodeLine pseudocode[] = {
    {N_("low ← 1;  high ← n"), AT(GUESS_START)},
    {N_("while low < high:"), 0},
    {N_("  k ← (low + high) div 2"), 0},
    {N_("  ask \"at most k?\""), AT_QUESTION},
    {N_("  if yes: high ← k"), AT_ANSWER(ANSWER_YES)},
    {N_("  if no:  low ← k + 1"), AT_ANSWER(ANSWER_NO)},
    {N_("name low"), AT(GUESS_DONE)},
    {0},
};

static Listing listing(const void *input)
{
    (void)input;
    return (Listing){pseudocode, .files = {"src/lessons/guessing/halving/binary_search.c"}};
}

static void narrate(const Moment *moment, Text *text)
{
    if (moment->kind == GUESS_START)
        narrate_problem(moment->input, "by asking \"at most k?\"", text);
    else
        narrate_play(moment, text);
}

const Lesson guess_lesson = {
    .name = "guess",
    .title = "Guessing",
    .topic = TOPIC_GUESSING,
    .summary = "Halve the range, even against a cheater",
    .rules = "Find a number from 1 to n by asking \"at most k?\", and name it only when no other "
             "is possible. Asking in the middle of the range takes at most ⌈log2 n⌉ questions.\n"
             "With a secret the responder is honest. Without one it cheats: it never contradicts "
             "itself, but gives the answer that makes the rest of the game longest, and yes on a "
             "tie.",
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
