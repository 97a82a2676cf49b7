/* The guess-cost lesson: its keys, its pseudocode and its words. */
#include "lessons/guessing/lesson.h"
#include "lessons/guessing/cost/plan.h"
#include "lessons/guessing/cost/search.h"

static const Key keys[] = {
    [GUESS_SIZE] = {"costs", VALUE_NUMBERS,
                    "of \"at most x?\" for x = 1 to n − 1, so n is up to 500", .example = "2,1,6,3",
                    .range = {0, COST_MAX_PRICE}, .most = COST_MAX_N - 1},
    [GUESS_SECRET] = {KEY_SECRET},
    {0},
};

static bool prepare(const Value *values, Arena *arena, const void **input, Error *error)
{
    const Numbers costs = values[GUESS_SIZE].numbers;
    const GuessInput game = {FORM_AT_MOST, (int64_t)costs.count + 1, .noes = NOES_UNLIMITED,
                             .prices = costs.items};
    return guess_prepare(game, &values[GUESS_SECRET], arena, input, error);
}

static void run(Trace *trace, const void *input)
{
    Recorder *recorder = guess_recorder_new(trace, input);
    const Table *table = table_recorder_open(recorder);
    plan_costs(recorder, table);
    search_costs(recorder, table->cut, table->columns);
}

static const CodeLine *outline(const Moment *moment)
{
    static const CodeLine filling[] = {
        {N_("C(i,i) ← 0"), AT(GUESS_START) | AT(GUESS_BASE)},
        {N_("for each range i…j, the shorter first:"), AT(GUESS_OPEN)},
        {N_("  for each x from i to j − 1, try"), 0},
        {N_("    costs[x] + max(C(i,x), C(x+1,j))"), AT(GUESS_TRY)},
        {N_("  C(i,j) ← the least, kept with its x"), AT(GUESS_SET)},
        {0},
    };
    static const CodeLine reading[] = {
        {N_("tree(low, high):  a leaf if low = high"), 0},
        {N_("  x ← the one kept with C(low,high)"), AT(GUESS_READ)},
        {N_("  yes branch: tree(low, x)"), 0},
        {N_("  no branch:  tree(x + 1, high)"), 0},
        {0},
    };
    static const CodeLine playing[] = {
        {N_("low ← 1;  high ← n;  while low < high:"), AT(GUESS_PLAY)},
        {N_("  ask about the x of C(low,high), and pay"), AT_QUESTION},
        {N_("  if yes: high ← x"), AT_ANSWER(ANSWER_YES)},
        {N_("  if no:  low ← x + 1"), AT_ANSWER(ANSWER_NO)},
        {N_("name low"), AT(GUESS_DONE)},
        {0},
    };
    return is_filling(moment) ? filling : moment->kind == GUESS_READ ? reading : playing;
}

static const CodeLine pseudocode[] = {
    {N_("C(i,i) ← 0"), AT(GUESS_START) | AT(GUESS_BASE)},
    {N_("for each range i…j, shorter first:"), AT(GUESS_OPEN)},
    {N_("  for each x from i to j − 1, try"), 0},
    {N_("    costs[x] + max(C(i,x), C(x+1,j))"), AT(GUESS_TRY)},
    {N_("  C(i,j) ← the least; X(i,j) ← its x"), AT(GUESS_SET)},
    {N_("tree(low, high): a leaf if low = high"), 0},
    {N_("  x ← X(low,high)"), AT(GUESS_READ)},
    {N_("  tree(low, x);  tree(x + 1, high)"), 0},
    {N_("tree(1, n)"), 0},
    {N_("low ← 1;  high ← n"), AT(GUESS_PLAY)},
    {N_("while low < high:"), 0},
    {N_("  x ← X(low,high)"), 0},
    {N_("  ask \"at most x?\", and pay costs[x]"), AT_QUESTION},
    {N_("  if yes: high ← x"), AT_ANSWER(ANSWER_YES)},
    {N_("  if no:  low ← x + 1"), AT_ANSWER(ANSWER_NO)},
    {N_("name low"), AT(GUESS_DONE)},
    {0},
};

static Listing listing(const void *input)
{
    (void)input;
    return (Listing){pseudocode, .files = {"src/lessons/guessing/cost/plan.c",
                                           "src/lessons/guessing/cost/search.c"}};
}

static int64_t worst_total(const GuessInput *input, const Guess *game)
{
    return strategy_cost(&game->strategy, guess_opening(input));
}

static void narrate_look_up(const Guess *game, Text *text)
{
    text_add(text,
             "%s are left. %s = %" PRId64 " came from x = %" PRId64 ", so the question is "
             "\"%s\", for $%" PRId64 ".",
             word_range(game->left).text, word_cell(game->table, game->left).text,
             strategy_cost(&game->strategy, game->left), split_pivot(&game->question),
             word_question(&game->question).text, game->question.price);
}

static void narrate_end(const GuessInput *input, const Guess *game, Text *text)
{
    narrate_number(game, text);
    text_add(text, " for $%" PRId64 ". ", game->spent);
    if (game->spent < worst_total(input, game))
        text_add(text, "That was luck: the dearest path of this tree costs $%" PRId64 ".",
                 worst_total(input, game));
    else
        text_add(text, "No strategy can promise less: the table tried every question.");
}

static void narrate(const Moment *moment, Text *text)
{
    const GuessInput *input = moment->input;
    const Guess *game = moment->frame;
    switch (moment->kind) {
    case GUESS_START:
        text_add(text,
                 "Find a number from 1 to %" PRId64 " when each \"at most x?\" has its own "
                 "price. First plan: C(i,j) is the least that the range i to j can cost at worst.",
                 input->n);
        break;
    case GUESS_BASE:
        text_add(text, "A range of one number needs no question, so the diagonal costs nothing. "
                       "Longer ranges are built from shorter ones.");
        break;
    case GUESS_OPEN:
        text_add(text,
                 "What can %s cost at worst? A yes leads to a shorter range in this row, a "
                 "no to one in this column, and those are known.",
                 word_range(game->left).text);
        break;
    case GUESS_SET:
        text_add(text,
                 "For %s no start is cheaper than \"at most %" PRId64 "?\", so %s = %" PRId64
                 ". The cell keeps that x, to read the tree from.",
                 word_range(game->left).text, game->trial.best_k,
                 word_cell(game->table, game->left).text, game->trial.best_cost);
        break;
    case GUESS_READ:
        text_add(text, "Read the tree from the table. Here ");
        narrate_look_up(game, text);
        break;
    case GUESS_PLAY:
        text_add(text,
                 "The tree is whole: the prices on no path add up to more than %s = %" PRId64
                 ". Now play on it.",
                 word_cell(game->table, game->left).text, worst_total(input, game));
        break;
    case GUESS_ASK:
        narrate_look_up(game, text);
        break;
    case GUESS_DONE:
        narrate_end(input, game, text);
        break;
    default:
        narrate_play(moment, text);
    }
}

static bool read_exercise(ExerciseFile *file, Error *error)
{
    int64_t n;
    if (!exercise_number(file, "n", (Range){2, COST_MAX_N}, &n, error))
        return false;
    Text costs = text_new(file->arena);
    for (int64_t x = 1; x < n; x++) {
        int64_t cost;
        if (!exercise_number(file, label("cost %" PRId64 " of %" PRId64, x, n - 1).text,
                             keys[GUESS_SIZE].range, &cost, error))
            return false;
        text_add(&costs, "%" PRId64 "\n", cost);
    }
    exercise_set(file, "costs", span_of(costs.chars));
    return guess_read_secret(file, error);
}

static const Exercise exercise = {
    "n and the n − 1 costs, then the secret if there is one. The answer is the number, the "
    "questions asked and their cost.",
    read_exercise,
    guess_answer,
};

const Lesson guess_cost_lesson = {
    .name = "guess-cost",
    .title = "Guessing at a price",
    .topic = TOPIC_GUESSING,
    .summary = "Dear questions bend the tree",
    .rules = "Find a number from 1 to n when \"at most x?\" costs costs[x], for the least total at "
             "worst. C(i,j) is that total for the range i to j: 0 if i = j, else the least "
             "costs[x] + max(C(i,x), C(x+1,j)), with the lowest x on a tie.\n"
             "With a secret the responder is honest. Without one it cheats: it never contradicts "
             "itself, but gives the answer that makes the rest of the game dearest, and yes on a "
             "tie.",
    .keys = keys,
    .prepare = prepare,
    .run = run,
    .events = TABLE_EVENTS,
    .event_name = TABLE_EVENT_NAME,
    .outline = outline,
    .listing = listing,
    .narrate = narrate,
    .measure = guess_measure,
    .report = guess_report,
    .exercise = &exercise,
    .tutor = &guess_cost_tutor,
    .game = &guess_game,
};
