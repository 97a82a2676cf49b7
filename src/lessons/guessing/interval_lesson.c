/* The guess-interval lesson: its keys, its words and its results. */
#include "lessons/guessing/game_lesson.h"
#include "lessons/guessing/game_words.h"
#include "lessons/guessing/interval.h"
#include "lessons/registry.h"

enum { N, SECRET };

static const Key keys[] = {[N] = KEY_N("14"), [SECRET] = KEY_SECRET, {0}};

static Label word_interval(const Split *question)
{
    return label("[%" PRId64 ",%" PRId64 "]", question->terms[0], question->terms[1]);
}

static Label word_question(const Split *question)
{
    return label("within %s?", word_interval(question).text);
}

static const Wording wording = {word_question, word_more_questions, {"below", "within", "above"}};

static bool prepare(const Value *values, Arena *arena, const void **input, Error *error)
{
    *input = guess_input_new(values[N].number, &values[SECRET], &wording, arena, error);
    return *input != NULL;
}

static const CodeLine *code(const Moment *moment)
{
    static const CodeLine listing[] = {
        {"while low < high:", AT(GUESS_START)},
        {"  ask \"within [a,b]?\" of the middle third", AT_QUESTION},
        {"  below: high ← a − 1;  above: low ← b + 1",
         AT_ANSWER(ANSWER_BELOW) | AT_ANSWER(ANSWER_ABOVE)},
        {"  within: low ← a;  high ← b", AT_ANSWER(ANSWER_WITHIN)},
        {"the number is low", AT(GUESS_DONE)},
        {0},
    };
    (void)moment;
    return listing;
}

static void narrate_question(const Guess *game, Text *text)
{
    const Split *question = &game->question;
    const int64_t size = position_size(game->left);
    text_add(text, "%s numbers are left. Asking \"%s\" ", label_grouped(size).text,
             word_question(question).text);
    if (size == 2) {
        text_add(text, "tells them apart; neither lies above.");
    } else if (size % 3 == 0) {
        text_add(text, "leaves %s, whatever the answer.", label_grouped(size / 3).text);
    } else {
        text_add(text, "leaves ");
        for (int i = 0; i < question->count; i++) {
            text_add_separator(text, (size_t)i, (size_t)question->count, "or");
            text_add(text, "%s", label_grouped(position_size(question->parts[i])).text);
        }
        text_add(text, ", as even as can be.");
    }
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
    switch (moment->kind) {
    case GUESS_START:
        narrate_problem(moment->input, "by hearing if it is below, within or above [a,b]", text);
        break;
    case GUESS_ASK:
        narrate_question(moment->frame, text);
        break;
    case GUESS_WEIGH:
        narrate_outlook(moment->frame, text);
        break;
    case GUESS_DONE:
        narrate_result(moment->frame, 3, text);
        break;
    default:
        narrate_third(moment->input, moment->frame, text);
    }
}

static void measure(const Moment *moment, Gauges *gauges)
{
    const Guess *game = moment->frame;
    gauge_range(gauges, game);
    gauge(gauges, "[a,b]",
          game->questions > 0 ? word_interval(&game->question) : label("none yet"));
    gauge_asked(gauges, game);
    gauge_secret(gauges, moment->input);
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
    .code = code,
    .narrate = narrate,
    .measure = measure,
    .report = guess_report,
    .exercise = &guess_exercise,
    .game = &guess_interval_game,
};
