/* The guess lesson: its keys, its words and its results. */
#include "lessons/guessing/guess.h"
#include "lessons/registry.h"

enum { N, SECRET };

static const Key keys[] = {
    [N] = {"n", VALUE_NUMBER, "the number is from 1 to n", "10", .range = {1, GUESSING_MAX_N}},
    [SECRET] = {"secret", VALUE_NUMBER, "the number of an honest responder, at most n",
                .absent = "the responder cheats", .range = {1, GUESSING_MAX_N}},
    {0},
};

static bool prepare(const Value *values, Arena *arena, const void **result, Error *error)
{
    GuessInput *input = NEW(arena, GuessInput, 1);
    input->n = values[N].number;
    input->responder.secret = values[SECRET].is_set ? values[SECRET].number : 0;
    if (input->responder.secret > input->n)
        return fail_key(error, "secret", "secret must be from 1 to n, which is %s, not %s",
                        label_number(input->n).text, label_number(input->responder.secret).text);
    *result = input;
    return true;
}

static const CodeLine *code(const Moment *moment)
{
    static const CodeLine listing[] = {
        {"low ← 1;  high ← n;  while low < high:", AT(GUESS_START)},
        {"  k ← (low + high) div 2; ask \"at most k?\"", AT(GUESS_ASK) | AT(GUESS_WEIGH)},
        {"  if yes: high ← k", AT(GUESS_YES)},
        {"  if no:  low ← k + 1", AT(GUESS_NO)},
        {"the number is low", AT(GUESS_DONE)},
        {0},
    };
    (void)moment;
    return listing;
}

static Label count_questions(int64_t count)
{
    return label_count(count, "question", "questions");
}

static void narrate_start(const GuessInput *input, Text *text)
{
    if (input->n == 1)
        text_add(text, "Find a number from 1 to 1: there is nothing to ask.");
    else if (responder_cheats(input->responder))
        text_add(text,
                 "Find a number from 1 to %" PRId64 " by asking \"at most k?\". The responder "
                 "cheats: it has chosen none, and answers to make the game last.",
                 input->n);
    else
        text_add(text,
                 "Find a number from 1 to %" PRId64 " by asking \"at most k?\". The responder "
                 "thinks of %" PRId64 " and answers honestly.",
                 input->n, input->responder.secret);
}

static void narrate_question(const Guess *game, Text *text)
{
    const int64_t yes = position_size(game->question.parts[ANSWER_YES]);
    const int64_t no = position_size(game->question.parts[ANSWER_NO]);
    text_add(text, "%s numbers are left. Asking \"at most %" PRId64 "?\" ",
             label_grouped(yes + no).text, guess_pivot(&game->question));
    if (yes == no)
        text_add(text, "leaves %s, whatever the answer.", label_grouped(yes).text);
    else
        text_add(text, "leaves %s or %s, as even as can be.", label_grouped(yes).text,
                 label_grouped(no).text);
}

static void narrate_weighing(const Guess *game, Text *text)
{
    const int64_t *costs = game->reply.costs;
    const Label more = label_count(costs[ANSWER_YES], "more question", "more questions");
    if (costs[ANSWER_YES] == 0)
        text_add(text, "The cheater looks ahead, but either answer leaves one number: it can put "
                       "off the end no longer.");
    else if (costs[ANSWER_YES] == costs[ANSWER_NO])
        text_add(text, "The cheater looks ahead: whether it says yes or no, it can force %s.",
                 more.text);
    else
        text_add(text, "The cheater looks ahead. After a yes it can force %s; after a no, %s.",
                 more.text,
                 costs[ANSWER_NO] == 0 ? "none" : label("only %" PRId64, costs[ANSWER_NO]).text);
}

static void narrate_reason(const GuessInput *input, const Guess *game, Text *text)
{
    const bool is_yes = game->reply.answer == ANSWER_YES;
    const char *answer = is_yes ? "yes" : "no";
    const int64_t *costs = game->reply.costs;
    if (!responder_cheats(input->responder))
        text_add(text, "%" PRId64 " is %s %" PRId64 ", so the answer is %s.",
                 input->responder.secret, is_yes ? "at most" : "more than",
                 guess_pivot(&game->question), answer);
    else if (costs[ANSWER_YES] == costs[ANSWER_NO])
        text_add(text, "Both answers cost the same, and on a tie the cheater says %s.", answer);
    else
        text_add(text, "The cheater says %s, since that makes the game one question longer.",
                 answer);
}

static void narrate_answer(const GuessInput *input, const Guess *game, Text *text)
{
    const Position lost = game->question.parts[1 - game->reply.answer];
    narrate_reason(input, game, text);
    if (position_size(lost) == 1)
        text_add(text, " That rules out %" PRId64 ".", lost.low);
    else
        text_add(text, " That rules out %" PRId64 " %s %" PRId64 ".", lost.low,
                 position_size(lost) == 2 ? "and" : "to", lost.high);
}

static void narrate_result(const GuessInput *input, const Guess *game, Text *text)
{
    const int64_t worst = guess_worst_case(input);
    text_add(text, "The number is %" PRId64 ", found in %s.", game->left.low,
             count_questions(game->questions).text);
    if (game->questions < worst)
        text_add(text, " That was luck: the deepest leaves of this tree take %" PRId64 ".", worst);
    else if (worst > 1)
        text_add(text, " No strategy can promise fewer: %s can tell only %s numbers apart.",
                 count_questions(worst - 1).text, label_grouped(INT64_C(1) << (worst - 1)).text);
}

static void narrate(const Moment *moment, Text *text)
{
    switch ((GuessKind)moment->kind) {
    case GUESS_START:
        narrate_start(moment->input, text);
        break;
    case GUESS_ASK:
        narrate_question(moment->frame, text);
        break;
    case GUESS_WEIGH:
        narrate_weighing(moment->frame, text);
        break;
    case GUESS_YES:
    case GUESS_NO:
        narrate_answer(moment->input, moment->frame, text);
        break;
    case GUESS_DONE:
        narrate_result(moment->input, moment->frame, text);
        break;
    }
}

static void measure(const Moment *moment, Gauges *gauges)
{
    const GuessInput *input = moment->input;
    const Guess *game = moment->frame;
    gauge(gauges, "low", label_number(game->left.low));
    gauge(gauges, "high", label_number(game->left.high));
    gauge(gauges, "k",
          game->questions > 0 ? label_number(guess_pivot(&game->question)) : label("none yet"));
    gauge(gauges, "asked",
          label("%" PRId64 " of at most %" PRId64, game->questions, guess_worst_case(input)));
    gauge(gauges, "secret",
          responder_cheats(input->responder) ? label("none: it cheats")
                                             : label_number(input->responder.secret));
}

static void report(const Moment *end, Result *result)
{
    const Guess *game = end->frame;
    result_number(result, "number", game->left.low);
    result_number(result, "questions", game->questions);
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
    .report = report,
};
