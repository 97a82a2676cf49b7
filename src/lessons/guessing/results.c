/* The live values and the results of the guessing games, and their exercise files. */
#include "lessons/guessing/guessing.h"

static void measure_filling(const Moment *moment, Gauges *gauges)
{
    const Guess *game = moment->frame;
    const Trial *trial = &game->trial;
    const char *cut_name = game->table->prices ? "x" : "v";
    const Label none = label("%s", _("none yet"));
    gauge(gauges, N_("cell"),
          moment->kind < GUESS_OPEN ? none : word_cell(game->table, game->left));
    if (!game->table->prices && moment->kind >= GUESS_OPEN)
        gauge(gauges, "h, n", label(_("noes left, numbers")));
    if (moment->kind != GUESS_SET)
        gauge(gauges, cut_name,
              trial->k > 0 ? label(_("%" PRId64 ": ask \"≤%" PRId64 "?\""), trial->k, trial->k)
                           : none);
    gauge(gauges, N_("best"),
          trial->k > 0
              ? label(_("%s, with %s = %" PRId64),
                      word_amount(moment->input, trial->best_cost).text, cut_name, trial->best_k)
              : none);
}

static void measure_left(const GuessInput *input, const Guess *game, Gauges *gauges)
{
    const Label none = label("%s", _("none yet"));
    const bool has_asked = game->questions > 0;
    if (input->form == FORM_BIT) {
        gauge(gauges, "i", has_asked ? label_number(game->questions - 1) : none);
        gauge(gauges, N_("sum"), label_number(bits_sum(game->left)));
        gauge(gauges, N_("possible"), label_number(position_size(game->left)));
        return;
    }
    gauge(gauges, N_("low"), label_number(game->left.low));
    gauge(gauges, N_("high"), label_number(game->left.high));
    if (limits_noes(input))
        gauge(gauges, "h", word_noes_left(game->left.noes));
    else if (input->form == FORM_WITHIN)
        gauge(gauges, "[a,b]", has_asked ? word_interval(&game->question) : none);
    else if (!input->prices)
        gauge(gauges, "k", has_asked ? label_number(split_pivot(&game->question)) : none);
}

void guess_measure(const Moment *moment, Gauges *gauges)
{
    const GuessInput *input = moment->input;
    const Guess *game = moment->frame;
    if (is_filling(moment)) {
        measure_filling(moment, gauges);
        return;
    }
    measure_left(input, game, gauges);
    if (input->prices) {
        const int64_t most = strategy_cost(&game->strategy, guess_opening(input));
        gauge(gauges, N_("asked"), label_number(game->questions));
        gauge(gauges, N_("paid"), label(_("$%" PRId64 " of at most $%" PRId64), game->spent, most));
    } else {
        gauge(
            gauges, N_("asked"),
            label(input->form == FORM_BIT ? _("%" PRId64 " of %d") : _("%" PRId64 " of at most %d"),
                  game->questions, game->strategy.depth));
    }
    if (responder_cheats(input))
        gauge(gauges, N_("cheater"),
              label(input->prices ? _("wants us to pay") : _("wants a long game")));
    else
        gauge(gauges, N_("secret"), label("★ %" PRId64, input->secret));
}

void guess_report(const Moment *end, Result *result)
{
    const GuessInput *input = end->input;
    const Guess *game = end->frame;
    if (!only_counts(input))
        result_number(result, "number", game->left.low);
    result_number(result, "questions", game->questions);
    if (input->prices)
        result_number(result, "cost", game->spent);
    if (limits_noes(input) && !only_counts(input)) {
        result_number(result, "noes", input->noes - game->left.noes);
        result_string(result, "limit", game->left.noes < 0 ? "broken" : "kept");
    }
}

/* The end of an exercise file: a secret, or nothing. */
static bool read_secret(ExerciseFile *file, Error *error)
{
    return list_count(file->rest) == 0 ||
           (exercise_set_word(file, "secret", error) && exercise_end(file, error));
}

static void write_answer(const Moment *end, Text *line, Text *hint)
{
    const GuessInput *input = end->input;
    const Guess *game = end->frame;
    text_add(line, "%s %" PRId64, only_counts(input) ? "none" : label_number(game->left.low).text,
             game->questions);
    if (input->prices)
        text_add(line, " %" PRId64, game->spent);
    if (game->left.noes < 0)
        text_say(hint, _("halving heard too many noes; strategy=best stays within the limit"));
}

static bool read_exercise(ExerciseFile *file, Error *error)
{
    return exercise_set_word(file, "n", error) && read_secret(file, error);
}

const Exercise guess_exercise = {
    N_("n, then the secret if there is one. The answer is the number and the questions asked."),
    read_exercise,
    write_answer,
    .layout = "n secret",
};

static bool read_limited(ExerciseFile *file, Error *error)
{
    return exercise_set_word(file, "n", error) && exercise_set_word(file, "noes", error) &&
           read_secret(file, error);
}

const Exercise guess_limited_exercise = {
    N_("n and the noes allowed, then the secret if there is one. The answer is the number (none "
       "past n = 1,000) and the questions asked."),
    read_limited,
    write_answer,
    .layout = "n noes secret",
};

static bool read_cost(ExerciseFile *file, Error *error)
{
    int64_t n;
    if (!exercise_number(file, "n", (Range){2, COST_MAX_N}, &n, error))
        return false;
    Text costs = text_new(file->arena);
    for (int64_t x = 1; x < n; x++) {
        int64_t cost;
        if (!exercise_number(file, "costs", (Range){0, COST_MAX_PRICE}, &cost, error))
            return false;
        text_add(&costs, "%" PRId64 "\n", cost);
    }
    exercise_set(file, "costs", span_of(costs.chars));
    return read_secret(file, error);
}

const Exercise guess_cost_exercise = {
    N_("n and the n − 1 costs, then the secret if there is one. The answer is the number, the "
       "questions asked and their cost."),
    read_cost,
    write_answer,
    .layout = "##costs\ncosts\nsecret",
};
