/* The five guessing Lessons and their keys. All else tells the games apart by their input. */
#include "lessons/guessing/paper/paper.h"
#include "lessons/guessing/recorder.h"
#include "lessons/registry.h"

#define UP_TO_MAX_N .range = {1, GUESSING_MAX_N}
#define KEY_N(n) "n", VALUE_NUMBER, "the number is from 1 to n", .example = (n), UP_TO_MAX_N
#define KEY_SECRET                                                                                 \
    "secret", VALUE_NUMBER, "the number of an honest responder, at most n",                        \
        .absent = "the responder cheats", UP_TO_MAX_N

#define SHARED_FIELDS                                                                              \
    .topic = TOPIC_GUESSING, .run = run, .outline = guess_outline, .listing = guess_listing,       \
    .measure = guess_measure, .report = guess_report, .game = &guess_game
#define PLAIN_FIELDS                                                                               \
    SHARED_FIELDS, .events = AT(GUESS_ASK), .event_name = "a question",                            \
                   .exercise = &guess_exercise, .tutor = &guess_tutor
#define TABLE_FIELDS                                                                               \
    SHARED_FIELDS, .events = AT(GUESS_SET) | AT(GUESS_READ) | AT(GUESS_PLAY) | AT(GUESS_ASK),      \
                   .event_name = "a cell, a node or a question"

/* Of `game` and the secret, unless that is more than n. */
static bool make_input(GuessInput game, const Value *secret, Arena *arena, const void **result,
                       Error *error)
{
    if (secret->is_set && secret->number > game.n)
        return fail_key(error, "secret", "secret must be from 1 to n, which is %s, not %s",
                        label_number(game.n).text, label_number(secret->number).text);
    GuessInput *input = NEW(arena, GuessInput, 1);
    *input = game;
    input->secret = secret->is_set ? secret->number : NO_SECRET;
    *result = input;
    return true;
}

static void run(Trace *trace, const void *problem)
{
    const GuessInput *input = problem;
    Recorder *recorder = guess_recorder_new(trace, input);
    const Table *table = has_table(input) ? table_recorder_open(recorder) : NULL;
    if (table && input->prices) {
        plan_costs(recorder, table);
        search_costs(recorder, table->cut, table->columns);
    } else if (table) {
        plan_noes(recorder, table);
        search_noes(recorder, table->cut, table->rows, table->columns);
    } else if (only_counts(input)) {
        recorder->game->questions = few_noes_questions(input->noes, input->n);
    } else if (input->form == FORM_BIT) {
        add_up_cards(recorder, input->n);
    } else if (input->form == FORM_WITHIN) {
        ternary_search(recorder, input->n);
    } else {
        binary_search(recorder, input->n);
    }
}

static const Key halves_keys[] = {[GUESS_SIZE] = {KEY_N("10")}, [GUESS_SECRET] = {KEY_SECRET}, {0}};

static bool prepare_halves(const Value *values, Arena *arena, const void **input, Error *error)
{
    const GuessInput game = {FORM_AT_MOST, values[GUESS_SIZE].number, .noes = NOES_UNLIMITED};
    return make_input(game, &values[GUESS_SECRET], arena, input, error);
}

const Lesson guess_lesson = {
    .name = "guess",
    .title = "Guessing",
    .summary = "Halve the range, even against a cheater",
    .rules = "Find a number from 1 to n by asking \"at most k?\", and name it only when no other "
             "is possible. Asking in the middle of the range takes at most ⌈log2 n⌉ questions.\n"
             "With a secret the responder is honest. Without one it cheats: it never contradicts "
             "itself, but gives the answer that makes the rest of the game longest, and yes on a "
             "tie.",
    .keys = halves_keys,
    .prepare = prepare_halves,
    .narrate = narrate_play,
    .illustrator = &guess_halves_illustrator,
    PLAIN_FIELDS,
};

static const Key thirds_keys[] = {[GUESS_SIZE] = {KEY_N("14")}, [GUESS_SECRET] = {KEY_SECRET}, {0}};

static bool prepare_thirds(const Value *values, Arena *arena, const void **input, Error *error)
{
    const GuessInput game = {FORM_WITHIN, values[GUESS_SIZE].number, .noes = NOES_UNLIMITED};
    return make_input(game, &values[GUESS_SECRET], arena, input, error);
}

const Lesson guess_interval_lesson = {
    .name = "guess-interval",
    .title = "Guessing by thirds",
    .summary = "Three answers make a shallower tree",
    .rules = "Find a number from 1 to n by asking \"within [a,b]?\" and hearing below, within or "
             "above. Cutting the range into three parts as equal as can be, the larger ones "
             "lower, takes at most ⌈log3 n⌉ questions.\n"
             "With a secret the responder is honest. Without one it cheats: it never contradicts "
             "itself, but gives the answer that makes the rest of the game longest, and the "
             "lowest on a tie.",
    .keys = thirds_keys,
    .prepare = prepare_thirds,
    .narrate = narrate_thirds,
    .illustrator = &guess_thirds_illustrator,
    PLAIN_FIELDS,
};

static const Key bits_keys[] = {[GUESS_SIZE] = {KEY_N("15")}, [GUESS_SECRET] = {KEY_SECRET}, {0}};

static bool prepare_bits(const Value *values, Arena *arena, const void **input, Error *error)
{
    const GuessInput game = {FORM_BIT, values[GUESS_SIZE].number, .noes = NOES_UNLIMITED};
    return make_input(game, &values[GUESS_SECRET], arena, input, error);
}

const Lesson guess_bits_lesson = {
    .name = "guess-bits",
    .title = "Guessing with cards",
    .summary = "Fix every question before any answer",
    .rules = "Find a number from 1 to n with questions that are all fixed before any answer: is "
             "bit i of the number 1, for the lowest ⌈log2 n⌉ bits, from bit 0 up. Each question "
             "is a card of the numbers that have the bit, and the cards that get a yes add up to "
             "the number. All no means n itself, a power of two.\n"
             "With a secret the responder is honest. Without one it cheats, but no answer can "
             "make the game longer, so it says yes unless that would contradict it.",
    .keys = bits_keys,
    .prepare = prepare_bits,
    .narrate = narrate_bits,
    .illustrator = &guess_bits_illustrator,
    PLAIN_FIELDS,
};

enum { STRATEGY_BEST, STRATEGY_HALVE };

static const Key limited_keys[] = {
    [LIMITED_N] = {"n", VALUE_NUMBER,
                   "the number is from 1 to n; past 1,000, best can only be solved", .example = "8",
                   UP_TO_MAX_N},
    [LIMITED_NOES] = {"noes", VALUE_NUMBER, "how many answers may be no; 0 only if n is 1",
                      .example = "2", .range = {0, GUESSING_MAX_N}},
    [LIMITED_SECRET] = {KEY_SECRET},
    [LIMITED_STRATEGY] = {"strategy", VALUE_CHOICE,
                          "plan with the table, or halve and ignore the limit",
                          .choices = CHOICES("best", "halve")},
    {0},
};

static bool prepare_limited(const Value *values, Arena *arena, const void **input, Error *error)
{
    const GuessInput game = {FORM_AT_MOST, values[LIMITED_N].number,
                             .noes = values[LIMITED_NOES].number,
                             .halves = values[LIMITED_STRATEGY].choice == STRATEGY_HALVE};
    if (!make_input(game, &values[LIMITED_SECRET], arena, input, error))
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

const Lesson guess_limited_lesson = {
    .name = "guess-limited",
    .title = "Guessing with few noes",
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
    .keys = limited_keys,
    .prepare = prepare_limited,
    .can_step = can_step,
    .narrate = narrate_limited,
    .illustrator = &guess_limited_illustrator,
    .exercise = &guess_limited_exercise,
    .tutor = &guess_limited_tutor,
    TABLE_FIELDS,
};

static const Key cost_keys[] = {
    [GUESS_SIZE] = {"costs", VALUE_NUMBERS,
                    "of \"at most x?\" for x = 1 to n − 1, so n is up to 500", .example = "2,1,6,3",
                    .range = {0, COST_MAX_PRICE}, .most = COST_MAX_N - 1},
    [GUESS_SECRET] = {KEY_SECRET},
    {0},
};

static bool prepare_cost(const Value *values, Arena *arena, const void **input, Error *error)
{
    const Numbers costs = values[GUESS_SIZE].numbers;
    const GuessInput game = {FORM_AT_MOST, (int64_t)costs.count + 1, .noes = NOES_UNLIMITED,
                             .prices = costs.items};
    return make_input(game, &values[GUESS_SECRET], arena, input, error);
}

const Lesson guess_cost_lesson = {
    .name = "guess-cost",
    .title = "Guessing at a price",
    .summary = "Dear questions bend the tree",
    .rules = "Find a number from 1 to n when \"at most x?\" costs costs[x], for the least total at "
             "worst. C(i,j) is that total for the range i to j: 0 if i = j, else the least "
             "costs[x] + max(C(i,x), C(x+1,j)), with the lowest x on a tie.\n"
             "With a secret the responder is honest. Without one it cheats: it never contradicts "
             "itself, but gives the answer that makes the rest of the game dearest, and yes on a "
             "tie.",
    .keys = cost_keys,
    .prepare = prepare_cost,
    .narrate = narrate_cost,
    .illustrator = &guess_cost_illustrator,
    .exercise = &guess_cost_exercise,
    .tutor = &guess_cost_tutor,
    TABLE_FIELDS,
};
