/* The fibnim lesson: its keys, its pseudocode and its results. */
#include "base/language.h"
#include "lessons/fibnim/recorder.h"
#include "lessons/registry.h"

enum { STONES, LIMIT };

static const Key keys[] = {
    [STONES] = {"stones", VALUE_NUMBER, N_("the pile"), .example = "20",
                .range = {2, FIBNIM_MAX_STONES}},
    [LIMIT] = {"limit", VALUE_NUMBER, N_("the most that the first move may take"),
               .absent = N_("all but one stone"), .range = {1, FIBNIM_MAX_STONES}},
    {0},
};

/* The picture shows the whole tree from the start. Its nodes come in the order of the search. */
static int grow_tree(FibnimInput *input, Heap heap)
{
    HeapNode node = {.heap = heap};
    for (int take = 1; heap.limit < heap.stones && take <= heap.limit; take++)
        node.children[node.child_count++] = grow_tree(input, fibnim_after(heap, take));
    input->nodes[input->node_count] = node;
    return input->node_count++;
}

static bool prepare(const Value *values, Arena *arena, const void **result, Error *error)
{
    (void)error;
    FibnimInput *input = NEW(arena, FibnimInput, 1);
    const int64_t stones = values[STONES].number;
    input->opening = (Heap){stones, values[LIMIT].is_set ? values[LIMIT].number : stones - 1};
    if (fibnim_has_tree(stones, input->opening.limit))
        grow_tree(input, input->opening);
    *result = input;
    return true;
}

static void run(Trace *trace, const void *input)
{
    Recorder recorder = {trace, input, trace_frame(trace, sizeof(Fibnim))};
    fibonacci_nim(&recorder, recorder.input->opening.stones, recorder.input->opening.limit);
}

enum { FIRST_LINE_OF_GAME = 3 };

static const CodeLine pseudocode[] = {
    {N_("a small pile: mark its tree, upwards"), AT(FIBNIM_LOOK)},
    {N_("  W if it can take all or reach an L,"), AT(FIBNIM_COLOUR)},
    {N_("  else L"), AT(FIBNIM_COLOUR)},
    [FIRST_LINE_OF_GAME] = {N_("while stones > 0"), AT(FIBNIM_START)},
    {N_("  rest ← stones"), 0},
    {N_("  while rest > 0"), AT(FIBNIM_SEEK)},
    {N_("    t ← largest Fibonacci ≤ rest"), AT(FIBNIM_TERM)},
    {N_("    rest ← rest − t"), 0},
    {N_("  now t is the pile's smallest term"), AT(FIBNIM_WEIGH)},
    {N_("  if t ≤ limit: take t"), AT(FIBNIM_TAKE)},
    {N_("  else every move loses: take 1"), AT(FIBNIM_STALL)},
    {N_("  limit ← twice what was taken"), 0},
    {N_("the last stone wins"), AT(FIBNIM_DONE)},
    {0},
};

static const CodeLine *outline(const Moment *moment)
{
    static const CodeLine marking[] = {
        {N_("for each position, from the leaves up"), AT(FIBNIM_LOOK)},
        {N_("  W if it can take all or move to an L,"), AT(FIBNIM_COLOUR)},
        {N_("  else L"), 0},
        {0},
    };
    static const CodeLine splitting[] = {
        {N_("rest ← stones"), AT(FIBNIM_START)},
        {N_("while rest > 0"), AT(FIBNIM_SEEK)},
        {N_("  t ← largest Fibonacci number ≤ rest"), AT(FIBNIM_TERM)},
        {N_("  rest ← rest − t"), 0},
        {0},
    };
    static const CodeLine playing[] = {
        {N_("each turn: t ← the pile's smallest term"), AT(FIBNIM_WEIGH)},
        {N_("  if t ≤ limit: take t"), AT(FIBNIM_TAKE)},
        {N_("  else every move loses: take 1"), AT(FIBNIM_STALL)},
        {N_("  limit ← twice what was taken"), 0},
        {N_("the last stone wins"), AT(FIBNIM_DONE)},
        {0},
    };
    if (fibnim_current_node(moment) >= 0)
        return marking;
    return moment->kind < FIBNIM_WEIGH ? splitting : playing;
}

static int which_line(const Moment *moment)
{
    const Fibnim *state = moment->frame;
    return moment->kind == FIBNIM_COLOUR && state->winning_takes[state->coloured - 1] == 0;
}

static Listing listing(const void *input)
{
    const bool has_tree = ((const FibnimInput *)input)->node_count > 0;
    return (Listing){
        &pseudocode[has_tree ? 0 : FIRST_LINE_OF_GAME],
        {"src/lessons/fibnim/algorithm.c", has_tree ? "src/lessons/fibnim/search.c" : NULL},
        which_line};
}

static void measure(const Moment *moment, Gauges *gauges)
{
    const FibnimInput *input = moment->input;
    const Fibnim *state = moment->frame;
    const int node = fibnim_current_node(moment);
    const Heap heap = node >= 0 ? input->nodes[node].heap : state->heap;
    gauge(gauges, N_("stones"),
          fibnim_is_moving(moment)
              ? label("%" PRId64 " → %" PRId64, heap.stones, fibnim_after_move(state).stones)
              : label_number(heap.stones));
    gauge(gauges, N_("limit"), label_number(heap.limit));
    if (node >= 0) {
        gauge(gauges, N_("marked"),
              label(PLURAL("%d of %d position", "%d of %d positions", input->node_count),
                    state->coloured, input->node_count));
    } else if (moment->kind < FIBNIM_WEIGH) {
        gauge(gauges, N_("rest"), label_number(state->sum.rest));
        gauge(gauges, N_("terms"), label_number(state->sum.count));
    } else {
        if (moment->kind != FIBNIM_DONE)
            gauge(gauges, N_("turn"),
                  label(_("Player %d"), fibnim_player(state->moves - fibnim_is_moving(moment))));
        gauge(gauges, N_("moves"), label_number(state->moves));
        if (fibnim_shows_reply(moment))
            gauge(gauges, N_("next limit"), label_number(fibnim_after_move(state).limit));
    }
}

static const char *winner(const Fibnim *state)
{
    return state->first_wins ? "first" : "second";
}

static void report(const Moment *end, Result *result)
{
    const Fibnim *state = end->frame;
    result_string(result, "winner", winner(state));
    if (state->first_wins)
        result_number(result, "take", state->takes[0]);
    else
        result_none(result, "take");
    result_numbers(result, "zeckendorf", state->sum.terms, (size_t)state->sum.count);
}

static bool read_exercise(ExerciseFile *file, Error *error)
{
    return exercise_set_word(file, "stones", error) &&
           (span_trim(file->rest).length == 0 || exercise_set_word(file, "limit", error)) &&
           exercise_end(file, error);
}

static void answer(const Moment *end, Text *line, Text *hint)
{
    (void)hint;
    const Fibnim *state = end->frame;
    text_add(line, "%s", winner(state));
    if (state->first_wins)
        text_add(line, " %" PRId64, state->takes[0]);
}

static const Exercise exercise = {
    N_("The stones, then perhaps the limit. The answer is \"first\" and the smallest winning move, "
       "or \"second\"."),
    read_exercise,
    answer,
    .layout = "stones limit",
};

const Lesson fibnim_lesson = {
    .name = "fibnim",
    .title = N_("Fibonacci Nim"),
    .topic = TOPIC_GAMES,
    .summary = N_("Take the smallest term of the pile's Fibonacci sum"),
    .rules =
        N_("Two players take stones from one pile. The first move takes at least one but not "
           "all, and each later move at most twice the one before. The last stone wins.\nWrite "
           "the pile as a sum of Fibonacci numbers that are not neighbours (Zeckendorf's sum). "
           "If the limit allows, take the smallest term: the next is more than twice as large, "
           "so the other player cannot do the same. If not, you lose against best play."),
    .keys = keys,
    .prepare = prepare,
    .run = run,
    .events = AT(FIBNIM_TERM) | AT(FIBNIM_TAKE) | AT(FIBNIM_STALL),
    .event_rule = N_("An event is a term, or a move."),
    .outline = outline,
    .listing = listing,
    .state_problem = fibnim_state_problem,
    .narrate = fibnim_narrate,
    .measure = measure,
    .report = report,
    .exercise = &exercise,
    .tutor = &fibnim_tutor,
    .game = &fibnim_game,
    .illustrator = &fibnim_illustrator,
};
