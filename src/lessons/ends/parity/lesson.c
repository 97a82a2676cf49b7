/* The ends-parity lesson: its keys, its pseudocode and its results. */
#include "base/language.h"
#include "lessons/ends/picture.h"
#include "lessons/ends/recorder.h"
#include "lessons/registry.h"

static const Key keys[] = {
    {"numbers", VALUE_NUMBERS, "the row, of even length", .example = "3 2 2 3 1 2",
     .range = {-ENDS_MAX_NUMBER, ENDS_MAX_NUMBER}, .most = ENDS_MAX_COUNT},
    {0},
};

static bool prepare(const Value *values, Arena *arena, const void **input, Error *error)
{
    const Numbers numbers = values[0].numbers;
    if (numbers.count % 2 != 0)
        return fail_key(error, "numbers",
                        "the row has %s, and parity needs an even length; the lesson ends takes "
                        "a row of any length",
                        label_count((int64_t)numbers.count, "number", "numbers").text);
    return ends_prepare(values, arena, input, error);
}

static void run(Trace *trace, const void *input)
{
    Recorder recorder = recorder_open(trace, input);
    ends_by_parity(&recorder, ends_from_one(input, trace->arena), recorder.state->count);
}

static const CodeLine *outline(const Moment *moment)
{
    static const CodeLine lines[] = {
        {N_("add up the odd and the even positions"),
         AT(ENDS_START) | AT(ENDS_SUM_ODD) | AT(ENDS_SUM_EVEN)},
        {N_("mine ← the larger class, even on a tie"), AT(ENDS_CHOOSE_CLASS)},
        {N_("until the row is empty"), AT(ENDS_FOLD) | AT(ENDS_DONE)},
        {N_("  first takes the end that is in mine"), AT(ENDS_FIRST_TURN) | AT(ENDS_FIRST_TAKES)},
        {N_("  second takes an end: neither is in mine"),
         AT(ENDS_SECOND_TURN) | AT(ENDS_SECOND_TAKES)},
        {0},
    };
    (void)moment;
    return lines;
}

static Listing listing(const void *input)
{
    static const CodeLine pseudocode[] = {
        {N_("odd ← a[1] + a[3] + … + a[n-1]"), AT(ENDS_START) | AT(ENDS_SUM_ODD)},
        {N_("even ← a[2] + a[4] + … + a[n]"), AT(ENDS_SUM_EVEN)},
        {N_("mine ← odd if odd > even, else even"), AT(ENDS_CHOOSE_CLASS)},
        {N_("until the row is empty"), AT(ENDS_FOLD)},
        {N_("  one end is odd, and one is even"), AT(ENDS_FIRST_TURN)},
        {N_("  first takes the end that is in mine"), AT(ENDS_FIRST_TAKES)},
        {N_("  neither end is in mine"), AT(ENDS_SECOND_TURN)},
        {N_("  second takes the larger end"), AT(ENDS_SECOND_TAKES)},
        {N_("first has at least half"), AT(ENDS_DONE)},
        {0},
    };
    (void)input;
    return (Listing){pseudocode, .files = {"src/lessons/ends/parity/algorithm.c"}};
}

static void measure(const Moment *moment, Gauges *gauges)
{
    const Ends *state = moment->frame;
    const int kind = moment->kind;
    const Label unset = label("–");
    gauge(gauges, "odd", kind >= ENDS_SUM_ODD ? label_number(state->sums[PARITY_ODD]) : unset);
    gauge(gauges, "even", kind >= ENDS_SUM_EVEN ? label_number(state->sums[PARITY_EVEN]) : unset);
    gauge(gauges, "mine",
          kind >= ENDS_CHOOSE_CLASS ? label("%s", parity_name(state->chosen)) : unset);
    gauge(gauges, "left", label_count(stretch_length(state->rest), "number", "numbers"));
}

static const Exercise exercise = {
    "The even length n, then the n numbers. The answer is the two scores.",
    ends_read_exercise,
    ends_answer,
};

static const Illustrator illustrator = {NULL, ends_parity_depict, ends_parity_legend,
                                        .pose = ends_parity_pose};

const Lesson ends_parity_lesson = {
    .name = "ends-parity",
    .title = "Ends by parity",
    .topic = TOPIC_GAMES,
    .summary = "Half of the row is safe: take every other number",
    .rules = "Two players take turns to take a number from either end of a row of even length. "
             "The first wins with at least half of the total.\nThe first player adds up the odd "
             "and the even positions, and always takes from the larger class, the even one on a "
             "tie. Both ends are then of the other class, so the second player cannot interfere; "
             "here it takes the larger end.",
    .keys = keys,
    .prepare = prepare,
    .run = run,
    .events = AT(ENDS_CHOOSE_CLASS) | AT(ENDS_FIRST_TAKES) | AT(ENDS_SECOND_TAKES),
    .event_name = "the choice of class, or a move",
    .outline = outline,
    .listing = listing,
    .narrate = ends_parity_narrate,
    .measure = measure,
    .report = ends_report_scores,
    .exercise = &exercise,
    .tutor = &ends_parity_tutor,
    .illustrator = &illustrator,
    .game = &ends_parity_game,
};
