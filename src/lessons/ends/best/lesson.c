/* The ends lesson: its keys, its pseudocode and its results. */
#include "base/language.h"
#include "lessons/ends/best/triangle.h"
#include "lessons/ends/recorder.h"
#include "lessons/registry.h"

static const Key keys[] = {
    {"numbers", VALUE_NUMBERS, N_("the row"), .example = "3 2 2 3 1 2",
     .range = {-ENDS_MAX_NUMBER, ENDS_MAX_NUMBER}, .most = ENDS_MAX_COUNT},
    {0},
};

static void run(Trace *trace, const void *input)
{
    Recorder recorder = recorder_open(trace, input);
    Ends *state = recorder.state;
    state->opt = ends_table_new(state->row->count, trace->arena);
    ends_best_play(&recorder, ends_from_one(input, trace->arena), state->count, state->opt);
}

enum { FIRST_LINE_OF_GAME = 7 };

static const CodeLine pseudocode[] = {
    {N_("gain(k): a[k] if P1 moves, else 0"), AT(ENDS_START)},
    {N_("for each i: Opt(i,i) ← gain(i)"), AT(ENDS_SINGLES)},
    {N_("for each longer i…j, short ones first"), AT(ENDS_DIAGONAL)},
    {N_("  L ← gain(i) + Opt(i+1,j)"), AT(ENDS_WEIGH)},
    {N_("  R ← gain(j) + Opt(i,j-1)"), 0},
    {N_("  if P1 moves: Opt(i,j) ← max(L,R)"), AT(ENDS_FILL)},
    {N_("  else: Opt(i,j) ← min(L,R)"), AT(ENDS_FILL)},
    [FIRST_LINE_OF_GAME] = {N_("i ← 1; j ← n; while i ≤ j"), AT(ENDS_FOLD)},
    {N_("  read L and R from the table"), AT(ENDS_FIRST_TURN) | AT(ENDS_SECOND_TURN)},
    {N_("  P1 takes a[i] if L>R, else a[j]"), AT(ENDS_FIRST_TAKES)},
    {N_("  P2 takes a[i] if L<R, else a[j]"), AT(ENDS_SECOND_TAKES)},
    {N_("P1 has Opt(1,n), P2 has the rest"), AT(ENDS_DONE)},
    {0},
};

/* The Hand whose stretch this step is about. */
static int current_mover(const Moment *moment)
{
    const Stretch current = ends_current(moment);
    return (int)(stretch_length(current) > 0 ? ends_mover(moment->frame, current) : HAND_FIRST);
}

static const CodeLine *outline(const Moment *moment)
{
    static const CodeLine firsts[] = {
        {N_("Opt(i,i) ← a[i] on P1's turn, else 0"), AT(ENDS_START) | AT(ENDS_SINGLES)},
        {N_("for each longer part i…j; P1 moves:"), AT(ENDS_DIAGONAL)},
        {N_("  L ← a[i] + Opt(i+1,j)"), AT(ENDS_WEIGH)},
        {N_("  R ← a[j] + Opt(i,j-1)"), 0},
        {N_("  Opt(i,j) ← max(L, R)"), AT(ENDS_FILL)},
        {0},
    };
    static const CodeLine seconds[] = {
        {N_("Opt(i,i) ← a[i] on P1's turn, else 0"), 0},
        {N_("for each longer part i…j; P2 moves:"), AT(ENDS_DIAGONAL)},
        {N_("  L ← Opt(i+1,j)"), AT(ENDS_WEIGH)},
        {N_("  R ← Opt(i,j-1)"), 0},
        {N_("  Opt(i,j) ← min(L, R)"), AT(ENDS_FILL)},
        {0},
    };
    if (moment->kind >= ENDS_FIRST_TURN)
        return &pseudocode[FIRST_LINE_OF_GAME];
    return current_mover(moment) == HAND_FIRST ? firsts : seconds;
}

static Listing listing(const void *input)
{
    (void)input;
    return (Listing){pseudocode, {"src/lessons/ends/best/algorithm.c"}, current_mover};
}

static void state_problem(const void *input, Text *text)
{
    (void)input;
    text_say(text, _("Players in turn take a number from an end. How much can Player 1 get?"));
}

static void measure(const Moment *moment, Gauges *gauges)
{
    const Ends *state = moment->frame;
    const Stretch current = ends_current(moment);
    const bool is_set = stretch_length(current) > 0;
    const Label known = label_grouped(ends_cells_known(state));
    const Label all = label_grouped(ends_cell_count(state->count));
    const Label unset = label("–");
    gauge(gauges, "i", is_set ? label_number(current.low + 1) : unset);
    gauge(gauges, "j", is_set ? label_number(current.high + 1) : unset);
    gauge(gauges, N_("turn"), is_set ? hand_title(ends_mover(state, current)) : unset);
    gauge(gauges, N_("cells"), label(_("%s of %s"), known.text, all.text));
}

static void report(const Moment *end, Result *result)
{
    const End opening = ends_best_move(end->frame, ends_whole(end->frame));
    ends_report_scores(end, result);
    result_string(result, "move", end_letter(opening));
}

static const Exercise exercise = {
    N_("The length n, then the n numbers. The answer is the two scores."),
    ends_read_exercise,
    ends_answer,
    .layout = "#numbers\nnumbers",
};

static const Illustrator illustrator = {ends_arrange, ends_depict, ends_legend, .pose = ends_pose};

const Lesson ends_lesson = {
    .name = "ends",
    .title = N_("Ends, best play"),
    .topic = TOPIC_GAMES,
    .summary = N_("The best score, from a table of all parts of the row"),
    .rules =
        N_("Two players take turns to take a number from either end of a row, and each wants "
           "the largest sum. Player 1 (P1) moves first.\nOpt(i,j) is what Player 1 gets when only "
           "positions i to j remain. Player 1 picks the end that makes it larger, and Player 2 "
           "the end that makes it smaller. Short parts of the row come before long ones. If both "
           "ends are equally good, the right end is taken."),
    .keys = keys,
    .prepare = ends_prepare,
    .run = run,
    .solve = ends_solve,
    .events = AT(ENDS_SINGLES) | AT(ENDS_DIAGONAL) | AT(ENDS_FIRST_TAKES) | AT(ENDS_SECOND_TAKES),
    .event_rule = N_("An event is a new length, or a move."),
    .outline = outline,
    .listing = listing,
    .state_problem = state_problem,
    .narrate = ends_narrate,
    .measure = measure,
    .report = report,
    .exercise = &exercise,
    .tutor = &ends_tutor,
    .illustrator = &illustrator,
    .game = &ends_game,
};
