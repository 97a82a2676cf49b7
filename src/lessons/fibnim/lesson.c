/* The fibnim lesson: its keys, its pseudocode and its results. */
#include "lessons/fibnim/state.h"
#include "lessons/registry.h"

enum { STONES, LIMIT };

static const Key keys[] = {
    [STONES] = {"stones", VALUE_NUMBER, "the pile", .example = "20",
                .range = {2, FIBNIM_MAX_STONES}},
    [LIMIT] = {"limit", VALUE_NUMBER, "the most that the first move may take",
               .absent = "all but one stone", .range = {1, FIBNIM_MAX_STONES}},
    {0},
};

static bool prepare(const Value *values, Arena *arena, const void **result, Error *error)
{
    (void)error;
    FibnimInput *input = NEW(arena, FibnimInput, 1);
    const int64_t stones = values[STONES].number;
    input->opening = (Heap){stones, values[LIMIT].is_set ? values[LIMIT].number : stones - 1};
    fibnim_grow_tree(input);
    *result = input;
    return true;
}

static const CodeLine *outline(const Moment *moment)
{
    static const CodeLine colouring[] = {
        {"for each position, from the leaves up", AT(FIBNIM_LOOK)},
        {"  W if it can take all or move to an L,", AT(FIBNIM_COLOUR)},
        {"  else L", 0},
        {0},
    };
    static const CodeLine splitting[] = {
        {"rest ← stones", AT(FIBNIM_START)},
        {"while rest > 0", AT(FIBNIM_SEEK)},
        {"  term ← largest Fibonacci number ≤ rest", AT(FIBNIM_TERM)},
        {"  rest ← rest − term", 0},
        {0},
    };
    static const CodeLine playing[] = {
        {"each turn: t ← the pile's smallest term", AT(FIBNIM_WEIGH)},
        {"  if t ≤ limit: take t", AT(FIBNIM_TAKE)},
        {"  else the position is lost: take 1", AT(FIBNIM_STALL)},
        {"  limit ← twice what was taken", 0},
        {"whoever took the last stone wins", AT(FIBNIM_DONE)},
        {0},
    };
    if (moment->kind == FIBNIM_LOOK || moment->kind == FIBNIM_COLOUR)
        return colouring;
    return moment->kind < FIBNIM_WEIGH ? splitting : playing;
}

static void measure(const Moment *moment, Gauges *gauges)
{
    const FibnimInput *input = moment->input;
    const Fibnim *state = moment->frame;
    const bool is_in_tree = moment->kind == FIBNIM_LOOK || moment->kind == FIBNIM_COLOUR;
    const Heap heap = is_in_tree
                          ? input->nodes[state->coloured - (moment->kind == FIBNIM_COLOUR)].heap
                          : state->heap;
    gauge(gauges, "stones", label_number(heap.stones));
    gauge(gauges, "limit", label_number(heap.limit));
    if (is_in_tree) {
        gauge(gauges, "done", label("%d of %d positions", state->coloured, input->node_count));
    } else if (moment->kind < FIBNIM_WEIGH) {
        gauge(gauges, "rest", label_number(state->sum.rest));
        gauge(gauges, "terms", label_number(state->sum.count));
    } else {
        if (moment->kind != FIBNIM_DONE)
            gauge(gauges, "turn",
                  label("%s player", fibnim_player(state->moves - fibnim_is_moving(moment))));
        gauge(gauges, "moves", label_number(state->moves));
        if (fibnim_shows_reply(moment))
            gauge(gauges, "reply", label("≤ %" PRId64, fibnim_after_move(state).limit));
    }
}

static void report(const Moment *end, Result *result)
{
    const FibnimInput *input = end->input;
    const Zeckendorf *sum = &((const Fibnim *)end->frame)->sum;
    const int64_t take = fibnim_winning_take(input->opening);
    result_string(result, "winner", fibnim_player(take == 0));
    if (take > 0)
        result_number(result, "take", take);
    else
        result_none(result, "take");
    result_numbers(result, "zeckendorf", sum->terms, (size_t)sum->count);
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
    const FibnimInput *input = end->input;
    const int64_t take = fibnim_winning_take(input->opening);
    text_add(line, "%s", fibnim_player(take == 0));
    if (take > 0)
        text_add(line, " %" PRId64, take);
}

static const Exercise exercise = {
    "The stones, then perhaps the limit. The answer is \"first\" and the smallest winning move, or "
    "\"second\".",
    read_exercise,
    answer,
};

const Lesson fibnim_lesson = {
    .name = "fibnim",
    .title = "Fibonacci Nim",
    .topic = TOPIC_GAMES,
    .summary = "Take the smallest term of the pile's Fibonacci sum",
    .rules = "Two players take stones from one pile. The first move takes at least one but not "
             "all, and each later move at most twice the one before. The last stone wins.\nWrite "
             "the pile as a sum of Fibonacci numbers that are not neighbours (Zeckendorf's sum). "
             "If the limit allows, take the smallest term: the next is more than twice as large, "
             "so the opponent cannot do the same. Otherwise the position is lost.",
    .keys = keys,
    .prepare = prepare,
    .run = fibnim_run,
    .events = AT(FIBNIM_TERM) | AT(FIBNIM_TAKE) | AT(FIBNIM_STALL),
    .event_name = "a term, or a move",
    .outline = outline,
    .narrate = fibnim_narrate,
    .measure = measure,
    .report = report,
    .exercise = &exercise,
    .tutor = &fibnim_tutor,
    .game = &fibnim_game,
};
