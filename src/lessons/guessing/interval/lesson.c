/* The guess-interval lesson: its keys, its pseudocode and its words. */
#include "lessons/guessing/lesson.h"
#include "lessons/guessing/interval/ternary_search.h"

static const Key keys[] = {[GUESS_SIZE] = {KEY_N("14")}, [GUESS_SECRET] = {KEY_SECRET}, {0}};

static bool prepare(const Value *values, Arena *arena, const void **input, Error *error)
{
    const GuessInput game = {FORM_WITHIN, values[GUESS_SIZE].number, .noes = NOES_UNLIMITED};
    return guess_prepare(game, &values[GUESS_SECRET], arena, input, error);
}

static void run(Trace *trace, const void *input)
{
    ternary_search(guess_recorder_new(trace, input), ((const GuessInput *)input)->n);
}

static const CodeLine *outline(const Moment *moment)
{
    static const CodeLine lines[] = {
        {N_("while low < high:"), AT(GUESS_START)},
        {N_("  ask \"within [a,b]?\" of the middle third"), AT_QUESTION},
        {N_("  below: high ← a − 1;  above: low ← b + 1"),
         AT_ANSWER(ANSWER_BELOW) | AT_ANSWER(ANSWER_ABOVE)},
        {N_("  within: low ← a;  high ← b"), AT_ANSWER(ANSWER_WITHIN)},
        {N_("name low"), AT(GUESS_DONE)},
        {0},
    };
    (void)moment;
    return lines;
}

static const CodeLine pseudocode[] = {
    {N_("low ← 1;  high ← n"), AT(GUESS_START)},
    {N_("while low < high:"), 0},
    {N_("  size ← high − low + 1"), 0},
    {N_("  a ← low + ⌈size / 3⌉"), 0},
    {N_("  b ← high − size div 3"), 0},
    {N_("  ask \"within [a,b]?\""), AT_QUESTION},
    {N_("  if below:  high ← a − 1"), AT_ANSWER(ANSWER_BELOW)},
    {N_("  if above:  low ← b + 1"), AT_ANSWER(ANSWER_ABOVE)},
    {N_("  if within: low ← a;  high ← b"), AT_ANSWER(ANSWER_WITHIN)},
    {N_("name low"), AT(GUESS_DONE)},
    {0},
};

static Listing listing(const void *input)
{
    (void)input;
    return (Listing){pseudocode, .files = {"src/lessons/guessing/interval/ternary_search.c"}};
}

static void narrate_outlook(const GuessInput *input, const Guess *game, Text *text)
{
    const int64_t *costs = game->reply.costs;
    const Label most = word_cost(input, costs[ANSWER_BELOW]);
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
    const char *answer = word_answer(FORM_WITHIN, said);
    if (!responder_cheats(input))
        text_add(text, "%" PRId64 " lies %s %s, and the responder says so.", input->secret, answer,
                 word_interval(&game->question).text);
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
        narrate_outlook(moment->input, moment->frame, text);
    else if (moment->kind >= GUESS_ANSWER)
        narrate_third(moment->input, moment->frame, text);
    else
        narrate_play(moment, text);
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
