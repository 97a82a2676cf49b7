/* The guess lesson: its keys, its words and its results. */
#include "lessons/guessing/game_lesson.h"
#include "lessons/guessing/game_tutor.h"
#include "lessons/guessing/game_words.h"
#include "lessons/guessing/guess.h"
#include "lessons/registry.h"

static const Key keys[] = {[GUESS_SIZE] = KEY_N("10"), [GUESS_SECRET] = KEY_SECRET, {0}};

static bool prepare(const Value *values, Arena *arena, const void **input, Error *error)
{
    return guess_prepare(values, &at_most_wording, arena, input, error);
}

static const CodeLine *outline(const Moment *moment)
{
    static const CodeLine listing[] = {
        {"low ← 1;  high ← n;  while low < high:", AT(GUESS_START)},
        {"  k ← (low + high) div 2; ask \"at most k?\"", AT_QUESTION},
        {"  if yes: high ← k", AT_ANSWER(ANSWER_YES)},
        {"  if no:  low ← k + 1", AT_ANSWER(ANSWER_NO)},
        {"name low", AT(GUESS_DONE)},
        {0},
    };
    (void)moment;
    return listing;
}

static void narrate(const Moment *moment, Text *text)
{
    if (moment->kind == GUESS_START)
        narrate_problem(moment->input, "by asking \"at most k?\"", text);
    else
        narrate_play(moment, text);
}

static void measure(const Moment *moment, Gauges *gauges)
{
    const Guess *game = moment->frame;
    gauge_plain_game(gauges, moment, "k", label_number(split_pivot(&game->question)));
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
    .run = guess_run,
    .events = AT(GUESS_ASK),
    .event_name = "a question",
    .outline = outline,
    .narrate = narrate,
    .measure = measure,
    .report = guess_report,
    .exercise = &guess_exercise,
    .tutor = &guess_tutor,
    .game = &guess_game,
};
