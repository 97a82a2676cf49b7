/* The guess-limited lesson: its keys, its words and its results. */
#include "lessons/guessing/game_lesson.h"
#include "lessons/guessing/game_tutor.h"
#include "lessons/guessing/game_words.h"
#include "lessons/guessing/guess.h"
#include "lessons/guessing/limited.h"
#include "lessons/guessing/table_words.h"
#include "lessons/registry.h"

enum { STRATEGY_BEST, STRATEGY_HALVE };

static const Key keys[] = {
    [LIMITED_N] = {"n", VALUE_NUMBER,
                   "the number is from 1 to n; past 1,000, best can only be solved", .example = "8",
                   .range = {1, GUESSING_MAX_N}},
    [LIMITED_NOES] = {"noes", VALUE_NUMBER, "how many answers may be no; 0 only if n is 1",
                      .example = "2", .range = {0, GUESSING_MAX_N}},
    [LIMITED_SECRET] = KEY_SECRET,
    [LIMITED_STRATEGY] = {"strategy", VALUE_CHOICE,
                          "plan with the table, or halve and ignore the limit",
                          .choices = CHOICES("best", "halve")},
    {0},
};

static bool prepare(const Value *values, Arena *arena, const void **result, Error *error)
{
    GuessInput *input = guess_input_new(values[LIMITED_N].number, &values[LIMITED_SECRET],
                                        &at_most_wording, arena, error);
    if (!input)
        return false;
    input->noes = values[LIMITED_NOES].number;
    input->halves = values[LIMITED_STRATEGY].choice == STRATEGY_HALVE;
    if (input->noes == 0 && input->n > 1)
        return fail_key(error, "noes",
                        "noes must be at least 1 when n is more than 1: any question that tells "
                        "two numbers apart may be answered no");
    if (limited_only_counts(input) && values[LIMITED_SECRET].is_set)
        return fail_key(error, "secret",
                        "a secret needs the table, which goes up to n = %s; leave it out, and "
                        "\"algostep solve\" counts the questions",
                        limit_label(LIMITED_TABLE_MAX_N).text);
    *result = input;
    return true;
}

static bool can_step(const void *input, Error *error)
{
    return !limited_only_counts(input) ||
           fail_key(error, "n",
                    "the table goes up to n = %s, so there are no steps to show; past that only "
                    "\"algostep solve\" works",
                    limit_label(LIMITED_TABLE_MAX_N).text);
}

static const CodeLine *outline(const Moment *moment)
{
    static const CodeLine filling[] = {
        {"M(h,1) ← 0;  M(1,n) ← F(1,n) ← n − 1", AT(GUESS_START) | AT(GUESS_BASE)},
        {"for each h from 2, for each n from 2:", AT(GUESS_OPEN)},
        {"  try each v: 1 + max(M(h,v), M(h−1,n−v))", AT(GUESS_TRY)},
        {"  M(h,n) ← the least;  F(h,n) ← its v", AT(GUESS_SET)},
        {0},
    };
    static const CodeLine reading[] = {
        {"tree(h, low, high):  a leaf if low = high", 0},
        {"  k ← low + F(h, high − low + 1) − 1", AT(GUESS_READ)},
        {"  yes branch: tree(h, low, k)", 0},
        {"  no branch:  tree(h − 1, k + 1, high)", 0},
        {0},
    };
    static const CodeLine playing[] = {
        {"h ← noes;  while low < high:", AT(GUESS_PLAY)},
        {"  ask about k ← low + F(h, high−low+1) − 1", AT_QUESTION},
        {"  if yes: high ← k", AT_ANSWER(ANSWER_YES)},
        {"  if no:  low ← k + 1;  h ← h − 1", AT_ANSWER(ANSWER_NO)},
        {"name low", AT(GUESS_DONE)},
        {0},
    };
    static const CodeLine halves[] = {
        {"h ← noes;  while low < high:", AT(GUESS_START)},
        {"  k ← (low + high) div 2; ask \"at most k?\"", AT_QUESTION},
        {"  if yes: high ← k", AT_ANSWER(ANSWER_YES)},
        {"  if no:  low ← k + 1;  h ← h − 1", AT_ANSWER(ANSWER_NO)},
        {"name low; a foul if h < 0", AT(GUESS_DONE)},
        {0},
    };
    if (((const GuessInput *)moment->input)->halves)
        return halves;
    return listing_of_phase(moment, filling, reading, playing);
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

static void narrate_cell(const Moment *moment, Text *text)
{
    const Guess *game = moment->frame;
    const int64_t h = game->left.noes;
    const int64_t n = game->left.high;
    if (moment->kind == GUESS_OPEN) {
        text_add(text,
                 "How best to start on %" PRId64 " numbers with %s? A yes keeps the noes, "
                 "in this row; a no spends one, and leads to the row above.",
                 n, count_noes(h).text);
        return;
    }
    text_add(text, "The least is %s = %" PRId64 ", first reached at v = %" PRId64 ". ",
             word_cell(game->table, game->left).text, game->trial.best_cost, game->trial.best_k);
    text_add(text, "F(%" PRId64 ",%" PRId64 ") = %" PRId64 " remembers where to ask.", h, n,
             game->trial.best_k);
}

/* Why the table puts this question here. */
static void narrate_look_up(const Guess *game, Text *text)
{
    const Slot slot = table_slot(game->table, game->left);
    const int64_t cut = table_entry(game->table, slot)->cut;
    text_add(text,
             "%s are left, with %s. F(%d,%d) = %" PRId64 " says to split off the lowest%s, "
             "so the question is \"%s\"",
             word_range(game->left).text, count_noes(game->left.noes).text, slot.row, slot.column,
             cut, cut == 1 ? "" : label(" %" PRId64, cut).text, word_at_most(&game->question).text);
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
                 input->noes, count_questions(limited_questions(input->noes, input->n)).text);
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
    switch (moment->kind) {
    case GUESS_START:
        narrate_start(input, text);
        break;
    case GUESS_BASE:
        narrate_base(input, game, text);
        break;
    case GUESS_OPEN:
    case GUESS_SET:
        narrate_cell(moment, text);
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
        narrate_planned(moment, text);
        if (moment->kind == GUESS_ANSWER + ANSWER_NO)
            narrate_no(game, text);
    }
}

static void measure(const Moment *moment, Gauges *gauges)
{
    const Guess *game = moment->frame;
    if (is_filling(moment)) {
        gauge_trial(moment, "v", gauges);
        return;
    }
    gauge_range(gauges, game);
    gauge(gauges, "h",
          game->left.noes < 0 ? label("%" PRId64 ": a foul", game->left.noes)
                              : label("%s left", count_noes(game->left.noes).text));
    gauge_progress(gauges, moment);
}

static void report(const Moment *end, Result *result)
{
    const GuessInput *input = end->input;
    const Guess *game = end->frame;
    if (limited_only_counts(input)) {
        result_number(result, "questions", game->questions);
        return;
    }
    guess_report(end, result);
    result_number(result, "noes", input->noes - game->left.noes);
    result_string(result, "limit", game->left.noes < 0 ? "broken" : "kept");
}

static bool read_exercise(ExerciseFile *file, Error *error)
{
    return exercise_set_word(file, "n", error) && exercise_set_word(file, "noes", error) &&
           guess_read_secret(file, error);
}

static void answer(const Moment *end, Text *line, Text *hint)
{
    const Guess *game = end->frame;
    if (limited_only_counts(end->input))
        text_add(line, "none %" PRId64, game->questions);
    else
        guess_answer(end, line, hint);
    if (game->left.noes < 0)
        text_add(hint, "halving broke the limit on noes; strategy=best keeps to it");
}

static const Exercise exercise = {
    "n and the noes allowed, then the secret if there is one. The answer is the number (none past "
    "n = 1,000) and the questions asked.",
    read_exercise,
    answer,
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
    .run = limited_run,
    .events = TABLE_EVENTS,
    .event_name = TABLE_EVENT_NAME,
    .outline = outline,
    .narrate = narrate,
    .measure = measure,
    .report = report,
    .exercise = &exercise,
    .tutor = &guess_limited_tutor,
    .game = &guess_limited_game,
};
