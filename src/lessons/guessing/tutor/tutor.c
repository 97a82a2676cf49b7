/* The tutors' random inputs, their costs, and what each is compared with. */
#include <math.h>

#include "base/language.h"
#include "lessons/guessing/guessing.h"

enum { HIGHEST_RANDOM_PRICE = 9, RANDOM_NOES = 2, LEAST_SPREAD = 3 };

/* Large enough to hold the user's secret. */
static int64_t draw_size(Invention *invention, Range sizes, const Value *secret)
{
    const int64_t n = random_between(&invention->random, sizes.min, sizes.max);
    return secret->is_set ? max_int64(n, secret->number) : n;
}

/* Returns the n that it has set: the user's, or else a drawn one. */
static int64_t choose_n(Invention *invention, Range sizes, int n_key, int secret_key)
{
    const Value *given = invention->given;
    const int64_t n =
        given[n_key].is_set ? given[n_key].number : draw_size(invention, sizes, &given[secret_key]);
    invention_set(invention, "n", label_number(n).text);
    return n;
}

static void draw_secret(Invention *invention, int64_t n)
{
    invention_set(invention, "secret", label_number(random_between(&invention->random, 1, n)).text);
}

/* One responder in three cheats. */
static void invent_secret(Invention *invention, int64_t n)
{
    if (random_index(&invention->random, 3) > 0)
        draw_secret(invention, n);
}

static void invent_plain(Invention *invention)
{
    invent_secret(invention, choose_n(invention, (Range){7, 16}, GUESS_SIZE, GUESS_SECRET));
}

/* From 8 numbers on, halving can hear more than two noes. */
static void invent_limited(Invention *invention)
{
    const Value *n = &invention->given[LIMITED_N];
    invention_set(invention, "noes", label_number(RANDOM_NOES).text);
    if (!n->is_set || n->number <= LIMITED_TABLE_MAX_N)
        invent_secret(invention, choose_n(invention, (Range){8, 11}, LIMITED_N, LIMITED_SECRET));
}

static void draw_prices(Invention *invention, int64_t n)
{
    Text costs = text_new(invention->keys.arena);
    for (int64_t x = 1; x < min_int64(n, COST_MAX_N); x++)
        text_add(&costs, "%s%" PRId64, x > 1 ? "," : "",
                 random_between(&invention->random, 1, HIGHEST_RANDOM_PRICE));
    invention_set(invention, "costs", costs.chars);
}

static void invent_prices(Invention *invention)
{
    const Value *given = &invention->given[GUESS_SIZE];
    const int64_t n = given->is_set
                          ? (int64_t)given->numbers.count + 1
                          : draw_size(invention, (Range){5, 6}, &invention->given[GUESS_SECRET]);
    draw_prices(invention, n);
    invent_secret(invention, n);
}

/*
 * Near the model's n, and with a tree that is just as deep. Always with a secret: a cheater has
 * only one game for each n, which is too few for a class.
 */
static void vary_plain(Invention *invention)
{
    const GuessInput *model = invention->model;
    const int answers = answer_count(model->form);
    const int64_t spread = max_int64(LEAST_SPREAD, model->n / 4);
    const int64_t reach = numbers_told_apart(questions_needed(model->n, answers) - 1, answers);
    const Range sizes = {max_int64(model->n - spread, reach + 1),
                         min_int64(model->n + spread, min_int64(answers * reach, GUESSING_MAX_N))};
    draw_secret(invention, choose_n(invention, sizes, GUESS_SIZE, GUESS_SECRET));
}

/* Each number more is a column of the tables, so n stays very near. */
static void vary_limited(Invention *invention)
{
    const GuessInput *model = invention->model;
    const Range sizes = {max_int64(2, model->n - 1), model->n + 2};
    draw_secret(invention, choose_n(invention, sizes, LIMITED_N, LIMITED_SECRET));
}

static void vary_prices(Invention *invention)
{
    const GuessInput *model = invention->model;
    const bool keeps_size = invention->count == 0 || invention->given[GUESS_SIZE].is_set;
    const int64_t n = keeps_size ? model->n : invention->count;
    draw_prices(invention, n);
    if (!responder_cheats(model))
        draw_secret(invention, n);
}

/* The prices must push the first question off the middle. */
static bool bends_the_tree(const Moment *end)
{
    const Position all = guess_opening(end->input);
    const Split first = strategy_split(&((const Guess *)end->frame)->strategy, all);
    const int64_t lead =
        position_size(first.parts[ANSWER_YES]) - position_size(first.parts[ANSWER_NO]);
    return lead < -1 || lead > 1;
}

static Label cost(const Moment *moment)
{
    const GuessInput *input = moment->input;
    const Guess *game = moment->frame;
    const Label questions = count_questions(game->questions);
    if (input->prices)
        return label(PLURAL("%" PRId64 " question for $%" PRId64,
                            "%" PRId64 " questions for $%" PRId64, game->questions),
                     game->questions, game->spent);

    /* Until the game begins, `left` is a cell or a node, and its noes were never heard. */
    if (!limits_noes(input) || game->questions == 0)
        return questions;
    const int64_t heard = input->noes - game->left.noes;
    const Label noes =
        game->left.noes >= 0
            ? count_noes(heard)
            : label(PLURAL("%" PRId64 " \"no\": too many", "%" PRId64 " noes: too many", heard),
                    heard);
    return label("%s, %s", questions.text, noes.text);
}

static double total_cost(const Moment *end)
{
    const Guess *game = end->frame;
    return (double)(((const GuessInput *)end->input)->prices ? game->spent : game->questions);
}

/* Each question can divide the numbers by as many as it has answers. */
static Curves curves(const void *input)
{
    const GuessInput *game = input;
    const int answers = answer_count(game->form);
    return (Curves){{{answers == 2 ? "log2 n" : "log3 n", log2((double)game->n) / log2(answers)}}};
}

enum { MOST_LEVEL_PRICES = 40 }; /* that a Label holds */

static Label contrast(const void *input)
{
    const GuessInput *game = input;
    if (limits_noes(game))
        return label("strategy=%s", game->halves ? "best" : "halve");
    if (!game->prices)
        return label("lesson=%s", game->form == FORM_AT_MOST ? "guess-interval" : "guess");
    /* Level prices make halving the best, and its cost is still in money. */
    Label level = label("costs=1");
    for (int64_t i = 2; i < game->n && i < MOST_LEVEL_PRICES; i++)
        level = label("%s,1", level.text);
    return game->n <= MOST_LEVEL_PRICES ? level : label("lesson=guess n=%" PRId64, game->n);
}

#define SHARED_FIELDS                                                                              \
    .ask = guess_ask_class, .explain = guess_explain, .cost = cost, .total_cost = total_cost,      \
    .contrast = contrast

const Tutor guess_tutor = {
    .decisions = AT(GUESS_ASK) | AT_ANSWER(ANSWER_BELOW) | AT_ANSWER(ANSWER_WITHIN) |
                 AT_ANSWER(ANSWER_ABOVE),
    .invent = invent_plain,
    .vary = vary_plain,
    .cost_unit = N_("questions"),
    .curves = curves,
    SHARED_FIELDS,
};

const Tutor guess_limited_tutor = {
    .decisions = AT(GUESS_TRY) | AT(GUESS_READ) | AT_QUESTION,
    .invent = invent_limited,
    .vary = vary_limited,
    .cost_unit = N_("questions"),
    .curves = curves,
    SHARED_FIELDS,
};

const Tutor guess_cost_tutor = {
    .decisions = AT(GUESS_TRY) | AT(GUESS_WEIGH),
    .invent = invent_prices,
    .vary = vary_prices,
    .cost_unit = N_("dollars spent"),
    .counts = {2, COST_MAX_N},
    .is_instructive = bends_the_tree,
    SHARED_FIELDS,
};
