/* The guess-limited lesson: its keys, its pseudocode and its words. */
#include "lessons/guessing/lesson.h"
#include "lessons/guessing/few_noes.h"
#include "lessons/guessing/halving/binary_search.h"
#include "lessons/guessing/limited/plan.h"
#include "lessons/guessing/limited/search.h"

enum { STRATEGY_BEST, STRATEGY_HALVE };

static const Key keys[] = {
    [LIMITED_N] = {"n", VALUE_NUMBER,
                   "the number is from 1 to n; past 1,000, best can only be solved", .example = "8",
                   .range = {1, GUESSING_MAX_N}},
    [LIMITED_NOES] = {"noes", VALUE_NUMBER, "how many answers may be no; 0 only if n is 1",
                      .example = "2", .range = {0, GUESSING_MAX_N}},
    [LIMITED_SECRET] = {KEY_SECRET},
    [LIMITED_STRATEGY] = {"strategy", VALUE_CHOICE,
                          "plan with the table, or halve and ignore the limit",
                          .choices = CHOICES("best", "halve")},
    {0},
};

static bool prepare(const Value *values, Arena *arena, const void **input, Error *error)
{
    const GuessInput game = {FORM_AT_MOST, values[LIMITED_N].number,
                             .noes = values[LIMITED_NOES].number,
                             .halves = values[LIMITED_STRATEGY].choice == STRATEGY_HALVE};
    if (!guess_prepare(game, &values[LIMITED_SECRET], arena, input, error))
        return false;
    if (game.noes == 0 && game.n > 1)
        return fail_key(error, "noes",
                        "noes must be at least 1 when n is more than 1: any question that tells "
                        "two numbers apart may be answered no");
    if (only_counts(&game) && values[LIMITED_SECRET].is_set)
        return fail_key(error, "secret",
                        "a secret needs the table, which goes up to n = %s; leave it out, and "
                        "\"algostep solve\" counts the questions",
                        limit_label(LIMITED_TABLE_MAX_N).text);
    return true;
}

static bool can_step(const void *input, Error *error)
{
    return !only_counts(input) ||
           fail_key(error, "n",
                    "the table goes up to n = %s, so there are no steps to show; past that only "
                    "\"algostep solve\" works",
                    limit_label(LIMITED_TABLE_MAX_N).text);
}

static void run(Trace *trace, const void *problem)
{
    const GuessInput *input = problem;
    Recorder *recorder = guess_recorder_new(trace, input);
    if (input->halves) {
        binary_search(recorder, input->n);
    } else if (only_counts(input)) {
        recorder->game->questions = few_noes_questions(input->noes, input->n);
    } else {
        const Table *table = table_recorder_open(recorder);
        plan_noes(recorder, table);
        search_noes(recorder, table->cut, table->rows, table->columns);
    }
}

static const CodeLine *outline(const Moment *moment)
{
    static const CodeLine filling[] = {
        {N_("M(h,1) ← 0;  M(1,n) ← F(1,n) ← n − 1"), AT(GUESS_START) | AT(GUESS_BASE)},
        {N_("for each h from 2, for each n from 2:"), AT(GUESS_OPEN)},
        {N_("  try each v: 1 + max(M(h,v), M(h−1,n−v))"), AT(GUESS_TRY)},
        {N_("  M(h,n) ← the least;  F(h,n) ← its v"), AT(GUESS_SET)},
        {0},
    };
    static const CodeLine reading[] = {
        {N_("tree(h, low, high):  a leaf if low = high"), 0},
        {N_("  k ← low + F(h, high − low + 1) − 1"), AT(GUESS_READ)},
        {N_("  yes branch: tree(h, low, k)"), 0},
        {N_("  no branch:  tree(h − 1, k + 1, high)"), 0},
        {0},
    };
    static const CodeLine playing[] = {
        {N_("h ← noes;  while low < high:"), AT(GUESS_PLAY)},
        {N_("  ask about k ← low + F(h, high−low+1) − 1"), AT_QUESTION},
        {N_("  if yes: high ← k"), AT_ANSWER(ANSWER_YES)},
        {N_("  if no:  low ← k + 1;  h ← h − 1"), AT_ANSWER(ANSWER_NO)},
        {N_("name low"), AT(GUESS_DONE)},
        {0},
    };
    static const CodeLine halves[] = {
        {N_("h ← noes;  while low < high:"), AT(GUESS_START)},
        {N_("  k ← (low + high) div 2; ask \"at most k?\""), AT_QUESTION},
        {N_("  if yes: high ← k"), AT_ANSWER(ANSWER_YES)},
        {N_("  if no:  low ← k + 1;  h ← h − 1"), AT_ANSWER(ANSWER_NO)},
        {N_("name low; a foul if h < 0"), AT(GUESS_DONE)},
        {0},
    };
    if (((const GuessInput *)moment->input)->halves)
        return halves;
    return is_filling(moment) ? filling : moment->kind == GUESS_READ ? reading : playing;
}

static const CodeLine pseudocode[] = {
    {N_("M(h,1) ← 0;  M(1,n) ← F(1,n) ← n − 1"), AT(GUESS_START) | AT(GUESS_BASE)},
    {N_("for each h from 2, each n from 2:"), AT(GUESS_OPEN)},
    {N_("  for each v from 1 to n − 1, try"), 0},
    {N_("    1 + max(M(h,v), M(h−1,n−v))"), AT(GUESS_TRY)},
    {N_("  M(h,n) ← the least; F(h,n) ← its v"), AT(GUESS_SET)},
    {N_("tree(h,low,high), unless low = high:"), 0},
    {N_("  k ← low + F(h, high−low+1) − 1"), AT(GUESS_READ)},
    {N_("  tree(h,low,k);  tree(h−1,k+1,high)"), 0},
    {N_("tree(noes, 1, n)"), 0},
    {N_("low ← 1;  high ← n;  h ← noes"), AT(GUESS_PLAY)},
    {N_("while low < high:"), 0},
    {N_("  k ← low + F(h, high−low+1) − 1"), 0},
    {N_("  ask \"at most k?\""), AT_QUESTION},
    {N_("  if yes: high ← k"), AT_ANSWER(ANSWER_YES)},
    {N_("  if no:  low ← k + 1;  h ← h − 1"), AT_ANSWER(ANSWER_NO)},
    {N_("name low"), AT(GUESS_DONE)},
    {0},
};

static Listing listing(const void *input)
{
    if (((const GuessInput *)input)->halves)
        return guess_lesson.listing(input);
    return (Listing){pseudocode, .files = {"src/lessons/guessing/limited/plan.c",
                                           "src/lessons/guessing/limited/search.c"}};
}

static void narrate_start(const GuessInput *input, Text *text)
{
    text_add(text,
             "Find a number from 1 to %" PRId64 " by asking \"at most k?\", and hear at most "
             "%s. ",
             input->n, count_noes(input->noes).text);
    if (!input->halves)
        text_add(text, "First plan: M(h,n) is the questions that n numbers need with h noes.");
    else if (halving_noes(input->n) > input->noes)
        text_add(text, "Halving ignores the limit: the paths marked ✗ go right too often.");
    else
        text_add(text, "Halving ignores the limit, but here no path goes right too often.");
}

static void narrate_base(const GuessInput *input, const Guess *game, Text *text)
{
    text_add(text, "One number needs no question. With one no, a no must end the game, so we "
                   "count down: n − 1 questions.");
    if (game->table->rows < input->noes)
        text_add(text, " Rows past h = %d would only repeat.", game->table->rows);
}

/* Why the table puts this question here. */
static void narrate_look_up(const Guess *game, Text *text)
{
    const Slot slot = table_slot(game->table, game->left);
    const int64_t cut = game->table->cut[slot.row][slot.column];
    text_add(text,
             "%s are left, with %s. F(%d,%d) = %" PRId64 " says to split off the lowest%s, "
             "so the question is \"%s\"",
             word_range(game->left).text, count_noes(game->left.noes).text, slot.row, slot.column,
             cut, cut == 1 ? "" : label(" %" PRId64, cut).text,
             word_question(&game->question).text);
}

static void narrate_no(const Guess *game, Text *text)
{
    if (game->left.noes < 0)
        text_add(text, " This no is beyond the limit.");
    else if (game->left.noes == 0)
        text_add(text, " That was the last no allowed.");
    else
        text_add(text, " That leaves %s to spend.", count_noes(game->left.noes).text);
}

static void narrate_end(const GuessInput *input, const Guess *game, Text *text)
{
    narrate_number(game, text);
    text_add(text, " with %s. ", count_noes(input->noes - game->left.noes).text);
    if (game->left.noes < 0)
        text_add(text, "That breaks the limit of %" PRId64 "; the best legal strategy needs %s.",
                 input->noes, count_questions(few_noes_questions(input->noes, input->n)).text);
    else if (input->halves && halving_noes(input->n) > input->noes)
        text_add(text, "That was luck: the number %" PRId64 " would have taken %s.", input->n,
                 count_noes(halving_noes(input->n)).text);
    else if (game->questions < game->strategy.depth)
        text_add(text, "That was luck: the deepest leaves take %d.", game->strategy.depth);
    else
        text_add(text,
                 "No strategy that keeps to the limit can promise fewer than M(%" PRId64 ",%" PRId64
                 ") = %d.",
                 input->noes, input->n, game->strategy.depth);
}

static void narrate(const Moment *moment, Text *text)
{
    const GuessInput *input = moment->input;
    const Guess *game = moment->frame;
    const Trial *trial = &game->trial;
    switch (moment->kind) {
    case GUESS_START:
        narrate_start(input, text);
        break;
    case GUESS_BASE:
        narrate_base(input, game, text);
        break;
    case GUESS_OPEN:
        text_add(text,
                 "How best to start on %" PRId64 " numbers with %s? A yes keeps the noes, "
                 "in this row; a no spends one, and leads to the row above.",
                 game->left.high, count_noes(game->left.noes).text);
        break;
    case GUESS_SET:
        text_add(text,
                 _("The least is M(%d,%d) = %" PRId64 ", first reached at v = %" PRId64
                   ". F(%d,%d) = %" PRId64 " remembers where to ask."),
                 trial->slot.row, trial->slot.column, trial->best_cost, trial->best_k,
                 trial->slot.row, trial->slot.column, trial->best_k);
        break;
    case GUESS_READ:
        text_add(text, "Read the tree from F. Here ");
        narrate_look_up(game, text);
        break;
    case GUESS_PLAY:
        text_add(text, "The tree is whole: no path has more than %s or %s. Now play on it.",
                 count_questions(game->strategy.depth).text, count_noes(input->noes).text);
        break;
    case GUESS_ASK:
        if (input->halves)
            narrate_play(moment, text);
        else
            narrate_look_up(game, text);
        break;
    case GUESS_DONE:
        narrate_end(input, game, text);
        break;
    default:
        narrate_play(moment, text);
        if (moment->kind == GUESS_ANSWER + ANSWER_NO)
            narrate_no(game, text);
    }
}

static bool read_exercise(ExerciseFile *file, Error *error)
{
    return exercise_set_word(file, "n", error) && exercise_set_word(file, "noes", error) &&
           guess_read_secret(file, error);
}

static const Exercise exercise = {
    "n and the noes allowed, then the secret if there is one. The answer is the number (none past "
    "n = 1,000) and the questions asked.",
    read_exercise,
    guess_answer,
};

const Lesson guess_limited_lesson = {
    .name = "guess-limited",
    .title = "Guessing with few noes",
    .topic = TOPIC_GUESSING,
    .summary = "Plan ahead when a no is scarce",
    .rules = "Find a number from 1 to n by asking \"at most k?\", and hear no at most so many "
             "times: no path of the tree may go right more often. M(h,n) is the questions that n "
             "numbers need with h noes, and F(h,n) how many of them the first question should "
             "split off. With strategy=halve there is no table, and the paths that break the "
             "rule are marked.\n"
             "The table goes up to n = 1,000. Past that only solve works, without a secret or a "
             "number: M(h,n) is the least q with C(q,0) + … + C(q,h) ≥ n.\n"
             "Without a secret the responder cheats. It judges by the questions still needed, "
             "not by the numbers left, and a no beyond the limit outranks every other answer.",
    .keys = keys,
    .prepare = prepare,
    .can_step = can_step,
    .run = run,
    .events = TABLE_EVENTS,
    .event_name = TABLE_EVENT_NAME,
    .outline = outline,
    .listing = listing,
    .narrate = narrate,
    .measure = guess_measure,
    .report = guess_report,
    .exercise = &exercise,
    .tutor = &guess_limited_tutor,
    .game = &guess_game,
};
