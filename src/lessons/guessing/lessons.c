/* The five guessing Lessons and their keys. All else tells the games apart by their input. */
#include "lessons/guessing/paper/paper.h"
#include "lessons/guessing/recorder.h"
#include "lessons/registry.h"

#define UP_TO_MAX_N .range = {1, GUESSING_MAX_N}
#define KEY_N(n) "n", VALUE_NUMBER, N_("the number is from 1 to n"), .example = (n), UP_TO_MAX_N
#define KEY_SECRET                                                                                 \
    "secret", VALUE_NUMBER, N_("the number of an honest responder, at most n"),                    \
        .absent = N_("the responder cheats"), UP_TO_MAX_N

#define SHARED_FIELDS                                                                              \
    .topic = TOPIC_GUESSING, .run = run, .outline = guess_outline, .listing = guess_listing,       \
    .measure = guess_measure, .report = guess_report, .state_problem = guess_state_problem,        \
    .game = &guess_game
#define PLAIN_FIELDS                                                                               \
    SHARED_FIELDS, .events = AT(GUESS_ASK), .event_rule = N_("An event is a question."),           \
                   .exercise = &guess_exercise, .tutor = &guess_tutor
#define TABLE_FIELDS                                                                               \
    SHARED_FIELDS, .events = AT(GUESS_SET) | AT(GUESS_READ) | AT(GUESS_PLAY) | AT(GUESS_ASK),      \
                   .event_rule = N_("An event is a cell, a node or a question.")

/* Of `game` and the secret, unless that is more than n. */
static bool make_input(GuessInput game, const Value *secret, Arena *arena, const void **result,
                       Error *error)
{
    if (secret->is_set && secret->number > game.n)
        return fail_key(error, "secret", _("secret must be from 1 to n, which is %s, not %s"),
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
        (trace_is_watched(trace) ? plan_costs : plan_costs_quickly)(recorder, table);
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
    .title = N_("Guessing"),
    .summary = N_("Halve the range, even against a cheater"),
    .rules = N_("Find a number from 1 to n by asking \"at most k?\" You may name it only when no "
                "other number is possible. Asking about the middle of the range takes at most "
                "⌈log2 n⌉ questions.\n"
                "With a secret, the responder tells the truth. Without one it is a cheater: its "
                "answers always fit some number, but it chooses them to make the game long. If "
                "both answers are equally good for it, it says yes."),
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
    .title = N_("Guessing by thirds"),
    .summary = N_("Three answers make a shorter tree"),
    .rules = N_("Find a number from 1 to n by asking \"within [a,b]?\" The answer is below, within "
                "or above. We split the range into three almost equal parts, with the larger parts "
                "first. That takes at most ⌈log3 n⌉ questions.\n"
                "With a secret, the responder tells the truth. Without one it is a cheater: its "
                "answers always fit some number, but it chooses them to make the game long. Of "
                "equally good answers it takes the one with the lowest numbers."),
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
    .title = N_("Guessing with cards"),
    .summary = N_("Choose all questions before any answer"),
    .rules = N_("Find a number from 1 to n with questions that are all chosen before any answer. "
                "Each asks if one bit of the number is 1, from bit 0 up; there are ⌈log2 n⌉ of "
                "them. A card lists the numbers that have this bit, and the cards that get a yes "
                "add up to the number. If every answer is no, the number is n, a power of two.\n"
                "With a secret, the responder tells the truth. Without one it is a cheater. No "
                "answer can make this game longer, so it says yes if some number fits that."),
    .keys = bits_keys,
    .prepare = prepare_bits,
    .narrate = narrate_bits,
    .illustrator = &guess_bits_illustrator,
    PLAIN_FIELDS,
};

enum { STRATEGY_BEST, STRATEGY_HALVE };

static const Key limited_keys[] = {
    [LIMITED_N] = {"n", VALUE_NUMBER,
                   N_("the number is from 1 to n; above 1,000, best can only be solved"),
                   .example = "8", UP_TO_MAX_N},
    [LIMITED_NOES] = {"noes", VALUE_NUMBER, N_("how many answers may be no; 0 only if n is 1"),
                      .example = "2", .range = {0, GUESSING_MAX_N}},
    [LIMITED_SECRET] = {KEY_SECRET},
    [LIMITED_STRATEGY] = {"strategy", VALUE_CHOICE,
                          N_("plan with the table, or halve and ignore the limit"),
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
                        _("noes must be at least 1 when n is more than 1: any question that tells "
                          "two numbers apart may be answered no"));
    if (only_counts(&game) && values[LIMITED_SECRET].is_set)
        return fail_key(error, "secret",
                        _("a secret needs the table, which goes up to n = %s; leave it out, and "
                          "\"algostep solve\" counts the questions"),
                        limit_label(LIMITED_TABLE_MAX_N).text);
    return true;
}

static bool can_step(const void *input, Error *error)
{
    return !only_counts(input) ||
           fail_key(error, "n",
                    _("the table goes up to n = %s, so there are no steps to show; above that only "
                      "\"algostep solve\" works"),
                    limit_label(LIMITED_TABLE_MAX_N).text);
}

const Lesson guess_limited_lesson = {
    .name = "guess-limited",
    .title = N_("Guessing with few noes"),
    .summary = N_("Plan when only a few noes are allowed"),
    .rules =
        N_("Find a number from 1 to n by asking \"at most k?\" Only a few answers may be no; one "
           "more, and we lose. M(h,n) is how many questions n numbers need with h noes left. "
           "F(h,n) is how many of the numbers a yes to the first question should keep. With "
           "strategy=halve there is no table, and the paths with too many noes are marked.\n"
           "The table goes up to n = 1,000. Above that only solve works, without a secret or a "
           "number: M(h,n) is the least q with C(q,0) + … + C(q,h) ≥ n.\n"
           "Without a secret the responder is a cheater. It makes us lose if it can. If it cannot, "
           "it gives the answer after which we need more questions."),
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
                    N_("of \"at most x?\" for x = 1 to n − 1, so n is up to 500"),
                    .example = "2,1,6,3", .range = {0, COST_MAX_PRICE}, .most = COST_MAX_N - 1},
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
    .title = N_("Guessing at a price"),
    .summary = N_("Expensive questions change the tree"),
    .rules =
        N_("Find a number from 1 to n when \"at most x?\" costs costs[x]. Pay as little as "
           "possible in the worst case. C(i,j) is that cost for the range i to j: 0 if i = j, else "
           "the least costs[x] + max(C(i,x), C(x+1,j)). X(i,j) is the lowest x that gives it.\n"
           "With a secret, the responder tells the truth. Without one it is a cheater: its answers "
           "always fit some number, but it chooses them to make us pay the most. If both answers "
           "are equally good for it, it says yes."),
    .keys = cost_keys,
    .prepare = prepare_cost,
    .narrate = narrate_cost,
    .illustrator = &guess_cost_illustrator,
    .exercise = &guess_cost_exercise,
    .tutor = &guess_cost_tutor,
    TABLE_FIELDS,
};
