/* The guess lesson: its keys, its words and its results. */
#include "lessons/guessing/game_lesson.h"
#include "lessons/guessing/game_words.h"
#include "lessons/guessing/guess.h"
#include "lessons/registry.h"

enum { N, SECRET };

static const Key keys[] = {[N] = KEY_N("10"), [SECRET] = KEY_SECRET, {0}};

static bool prepare(const Value *values, Arena *arena, const void **input, Error *error)
{
    *input = guess_input_new(values[N].number, &values[SECRET], &at_most_wording, arena, error);
    return *input != NULL;
}

static const CodeLine *code(const Moment *moment)
{
    static const CodeLine listing[] = {
        {"low ← 1;  high ← n;  while low < high:", AT(GUESS_START)},
        {"  k ← (low + high) div 2; ask \"at most k?\"", AT_QUESTION},
        {"  if yes: high ← k", AT_ANSWER(ANSWER_YES)},
        {"  if no:  low ← k + 1", AT_ANSWER(ANSWER_NO)},
        {"the number is low", AT(GUESS_DONE)},
        {0},
    };
    (void)moment;
    return listing;
}

static void narrate(const Moment *moment, Text *text)
{
    switch (moment->kind) {
    case GUESS_START:
        narrate_problem(moment->input, "by asking \"at most k?\"", text);
        break;
    case GUESS_ASK:
        narrate_halving(moment->frame, text);
        break;
    case GUESS_WEIGH:
        narrate_weighing(moment->input, moment->frame, text);
        break;
    case GUESS_DONE:
        narrate_result(moment->frame, 2, text);
        break;
    default:
        narrate_answer(moment->input, moment->frame, text);
    }
}

static void measure(const Moment *moment, Gauges *gauges)
{
    const Guess *game = moment->frame;
    gauge_range(gauges, game);
    gauge(gauges, "k",
          game->questions > 0 ? label_number(split_pivot(&game->question)) : label("none yet"));
    gauge_asked(gauges, game);
    gauge_secret(gauges, moment->input);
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
    .code = code,
    .narrate = narrate,
    .measure = measure,
    .report = guess_report,
    .exercise = &guess_exercise,
    .game = &guess_game,
};
