/* The ends-parity lesson: its keys, its pseudocode and its results. */
#include "base/language.h"
#include "lessons/ends/picture.h"
#include "lessons/ends/recorder.h"
#include "lessons/registry.h"

static const Key keys[] = {
    {"numbers", VALUE_NUMBERS, N_("the row, of even length"), .example = "3 2 2 3 1 2",
     .range = {-ENDS_MAX_NUMBER, ENDS_MAX_NUMBER}, .most = ENDS_MAX_COUNT},
    {0},
};

static bool prepare(const Value *values, Arena *arena, const void **input, Error *error)
{
    const Numbers numbers = values[0].numbers;
    if (numbers.count % 2 != 0)
        return fail_key(error, "numbers",
                        PLURAL("the row has %s number, and parity needs an even length; the lesson "
                               "ends takes a row of any length",
                               "the row has %s numbers, and parity needs an even length; the "
                               "lesson ends takes a row of any length",
                               numbers.count),
                        label_grouped((int64_t)numbers.count).text);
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
        {N_("plan ← the positions with the larger sum"), AT(ENDS_CHOOSE_CLASS)},
        {N_("until the row is empty"), AT(ENDS_FOLD) | AT(ENDS_DONE)},
        {N_("  P1 takes the end in the plan"), AT(ENDS_FIRST_TURN) | AT(ENDS_FIRST_TAKES)},
        {N_("  P2 takes an end: none is in the plan"),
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
        {N_("plan ← odd if odd > even, else even"), AT(ENDS_CHOOSE_CLASS)},
        {N_("until the row is empty"), AT(ENDS_FOLD)},
        {N_("  one end is odd, and one is even"), AT(ENDS_FIRST_TURN)},
        {N_("  P1 takes the end in the plan"), AT(ENDS_FIRST_TAKES)},
        {N_("  no end is in the plan"), AT(ENDS_SECOND_TURN)},
        {N_("  P2 takes the larger end"), AT(ENDS_SECOND_TAKES)},
        {N_("P1 has at least half"), AT(ENDS_DONE)},
        {0},
    };
    (void)input;
    return (Listing){pseudocode, .files = {"src/lessons/ends/parity/algorithm.c"}};
}

static void state_problem(const void *input, Text *text)
{
    (void)input;
    text_say(text, _("Players in turn take a number from an end. Player 1 wants half or more."));
}

static void measure(const Moment *moment, Gauges *gauges)
{
    const Ends *state = moment->frame;
    const int kind = moment->kind;
    const Label unset = label("–");
    gauge(gauges, N_("odd sum"),
          kind >= ENDS_SUM_ODD ? label_number(state->sums[PARITY_ODD]) : unset);
    gauge(gauges, N_("even sum"),
          kind >= ENDS_SUM_EVEN ? label_number(state->sums[PARITY_EVEN]) : unset);
    gauge(gauges, N_("plan"),
          kind >= ENDS_CHOOSE_CLASS ? label("%s", parity_name(state->chosen)) : unset);
    gauge(gauges, N_("in the row"), label_grouped(stretch_length(state->rest)));
}

static const Exercise exercise = {
    N_("The even length n, then the n numbers. The answer is the two scores."),
    ends_read_exercise,
    ends_answer,
    .layout = "#numbers\nnumbers",
};

static const Illustrator illustrator = {NULL, ends_parity_depict, ends_parity_legend,
                                        .pose = ends_parity_pose};

const Lesson ends_parity_lesson = {
    .name = "ends-parity",
    .title = N_("Ends by parity"),
    .topic = TOPIC_GAMES,
    .summary = N_("Half of the total is safe: take every second number"),
    .rules =
        N_("Two players take turns to take a number from either end of a row of even length. "
           "Player 1 (P1) moves first, and wins with at least half of the total.\nPlayer 1 adds up "
           "the numbers at the odd positions, and those at the even positions. The plan is to take "
           "all the positions with the larger sum. If the sums are equal, Player 1 takes the even "
           "positions. Player 2 can never reach a position of the plan, and here takes the larger "
           "end."),
    .keys = keys,
    .prepare = prepare,
    .run = run,
    .events = AT(ENDS_CHOOSE_CLASS) | AT(ENDS_FIRST_TAKES) | AT(ENDS_SECOND_TAKES),
    .event_rule = N_("An event is the choice of positions, or a move."),
    .outline = outline,
    .listing = listing,
    .state_problem = state_problem,
    .narrate = ends_parity_narrate,
    .measure = measure,
    .report = ends_report_scores,
    .exercise = &exercise,
    .tutor = &ends_parity_tutor,
    .illustrator = &illustrator,
    .game = &ends_parity_game,
};
