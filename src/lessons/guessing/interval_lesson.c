/* The guess-interval lesson: its keys, its words and its results. */
#include "lessons/guessing/game_lesson.h"
#include "lessons/guessing/game_tutor.h"
#include "lessons/guessing/game_words.h"
#include "lessons/guessing/interval.h"
#include "lessons/registry.h"

enum { LEAST_GROUPED = 1000 };

static const Key keys[] = {[GUESS_SIZE] = KEY_N("14"), [GUESS_SECRET] = KEY_SECRET, {0}};

/* Beside counts whose digits are grouped, a comma between long numbers would read as one more. */
static Label word_interval(const Split *question)
{
    const char *between = question->terms[1] < LEAST_GROUPED ? "," : " to ";
    return label("[%" PRId64 "%s%" PRId64 "]", question->terms[0], between, question->terms[1]);
}

static Label word_question(const Split *question)
{
    return label("within %s?", word_interval(question).text);
}

static const Wording wording = {word_question, word_more_questions, {"below", "within", "above"}};

static bool prepare(const Value *values, Arena *arena, const void **input, Error *error)
{
    return guess_prepare(values, &wording, arena, input, error);
}

static const CodeLine *outline(const Moment *moment)
{
    static const CodeLine listing[] = {
        {"while low < high:", AT(GUESS_START)},
        {"  ask \"within [a,b]?\" of the middle third", AT_QUESTION},
        {"  below: high ← a − 1;  above: low ← b + 1",
         AT_ANSWER(ANSWER_BELOW) | AT_ANSWER(ANSWER_ABOVE)},
        {"  within: low ← a;  high ← b", AT_ANSWER(ANSWER_WITHIN)},
        {"name low", AT(GUESS_DONE)},
        {0},
    };
    (void)moment;
    return listing;
}

static void narrate_outlook(const Guess *game, Text *text)
{
    const int64_t *costs = game->reply.costs;
    const Label most = word_more_questions(costs[ANSWER_BELOW]);
    text_add(text, "The cheater looks ahead");
    if (costs[ANSWER_BELOW] == 0)
        text_add(text, ", but every answer leaves one number: it can put off the end no longer.");
    else if (costs[ANSWER_BELOW] == costs[ANSWER_ABOVE])
        text_add(text, ": whichever of the three it says, it can force %s.", most.text);
    else if (costs[ANSWER_BELOW] == costs[ANSWER_WITHIN])
        text_add(text, ". After below or within it can force %s; after above, one fewer.",
                 most.text);
    else
        text_add(text, ". After below it can force %s; after within or above, one fewer.",
                 most.text);
}

static void narrate_third(const GuessInput *input, const Guess *game, Text *text)
{
    const int said = game->reply.answer;
    const char *answer = wording.answers[said];
    if (!responder_cheats(input->responder))
        text_add(text, "%" PRId64 " lies %s %s, and the responder says so.",
                 input->responder.secret, answer, word_interval(&game->question).text);
    else if (game->reply.costs[said] == game->reply.costs[ANSWER_WITHIN])
        text_add(text, "No answer costs more than %s, and on a tie the cheater takes the lowest.",
                 answer);
    else
        text_add(text, "The cheater says %s, since that makes the game one question longer.",
                 answer);
    text_add(text, " Of %s numbers, that leaves only %s.",
             label_grouped(position_size(game->asked_at)).text, word_range(game->left).text);
}

static void narrate(const Moment *moment, Text *text)
{
    if (moment->kind == GUESS_START)
        narrate_problem(moment->input, "by hearing if it is below, within or above [a,b]", text);
    else if (moment->kind == GUESS_WEIGH)
        narrate_outlook(moment->frame, text);
    else if (moment->kind >= GUESS_ANSWER)
        narrate_third(moment->input, moment->frame, text);
    else
        narrate_play(moment, text);
}

static void measure(const Moment *moment, Gauges *gauges)
{
    const Guess *game = moment->frame;
    gauge_plain_game(gauges, moment, "[a,b]", word_interval(&game->question));
}

const Lesson guess_interval_lesson = {
    .name = "guess-interval",
    .title = "Guessing by thirds",
    .topic = TOPIC_GUESSING,
    .summary = "Three answers make a shallower tree",
    .rules = "Find a number from 1 to n by asking \"within [a,b]?\" and hearing below, within or "
             "above. Cutting the range into three parts as equal as can be, the larger ones "
             "lower, takes at most ⌈log3 n⌉ questions.\n"
             "With a secret the responder is honest. Without one it cheats: it never contradicts "
             "itself, but gives the answer that makes the rest of the game longest, and the "
             "lowest on a tie.",
    .keys = keys,
    .prepare = prepare,
    .run = interval_run,
    .events = AT(GUESS_ASK),
    .event_name = "a question",
    .outline = outline,
    .narrate = narrate,
    .measure = measure,
    .report = guess_report,
    .exercise = &guess_exercise,
    .tutor = &guess_interval_tutor,
    .game = &guess_interval_game,
};
