/* The pursuit lesson: its keys, its pseudocode and its results. */
#include "input/graph_exercise.h"
#include "lessons/pursuit/state.h"
#include "lessons/registry.h"

enum { MOST_EDGES = 1000000 };

static const GraphRules graph_rules = {
    "a-b",
    .two_way = true,
    .named = true,
    .most_vertices = PURSUIT_MOST_VERTICES,
    .most_edges = MOST_EDGES,
};

static const Key keys[] = {
    [PURSUIT_KEY_GRAPH] =
        {"graph", VALUE_GRAPH,
         "edges and lone vertices (a-b b-c d), or path 5, cycle 6, grid 3x4, complete 5, "
         "petersen, dodecahedron: up to 1,000 vertices",
         .example = "a-b b-c c-d d-e b-d", .rules = &graph_rules},
    [PURSUIT_KEY_HUNTERS] = {"hunters", VALUE_NUMBER,
                             "how many chase; up to 64 million states and 10^9 moves between them",
                             .example = "1", .range = {1, PURSUIT_MAX_HUNTERS}},
    [PURSUIT_KEY_STAY] = {"stay", VALUE_CHOICE, "who may pass; a player with no edge always does",
                          .choices = CHOICES("both", "hunters", "none")},
    [PURSUIT_KEY_START] = {"start", VALUE_TEXT, "the hunters' vertices, then the fugitive's",
                           .absent = "the hunters choose best, then the fugitive"},
    [PURSUIT_KEY_METHOD] = {"method", VALUE_CHOICE,
                            "how the tables are filled (left out, solve works backward)",
                            .choices = CHOICES("sweep", "backward")},
    {0},
};

static bool lay_out_states(PursuitInput *input, Arena *arena, Error *error)
{
    const int64_t n = (int64_t)input->graph.vertices.count;
    int64_t table_size = 1;
    for (int player = input->hunters; player >= 0; player--) {
        input->stride[player] = (StateId)table_size;
        table_size *= n;
    }
    const int64_t states = table_size * (input->hunters + 1);
    if (states > PURSUIT_MOST_STATES)
        return fail_key(error, "hunters",
                        "%d hunters on %s vertices make %s states, and the limit is 64 million; "
                        "use fewer hunters or a smaller graph",
                        input->hunters, label_grouped(n).text, label_grouped(states).text);
    input->table_size = (StateId)table_size;
    input->state_count = (StateId)states;

    const int64_t moves = pursuit_list_moves(input, arena);
    return moves <= PURSUIT_MOST_MOVES ||
           fail_key(error, "graph",
                    "there are %s moves between the states, and the limit is 10^9; use fewer "
                    "edges or fewer hunters",
                    label_grouped(moves).text);
}

static bool read_start(Span list, PursuitInput *input, Error *error)
{
    if (list_count(list) != (size_t)input->hunters + 1)
        return fail_key(error, "start",
                        "start needs %d vertices, one for each hunter and then the fugitive's, "
                        "but has %zu",
                        input->hunters + 1, list_count(list));
    Span name;
    for (int player = 0; list_next(&list, &name); player++)
        if (!graph_find_vertex(&input->graph, name, &input->start.at[player], error))
            return fail_key(error, "start", "%s", error->message);
    return true;
}

static bool prepare(const Value *values, Arena *arena, const void **result, Error *error)
{
    PursuitInput *input = NEW(arena, PursuitInput, 1);
    *result = input;
    input->graph = values[PURSUIT_KEY_GRAPH].graph;
    input->hunters = (int)values[PURSUIT_KEY_HUNTERS].number;
    input->stay = (Stay)values[PURSUIT_KEY_STAY].choice;
    input->method = values[PURSUIT_KEY_METHOD].is_set ? (Method)values[PURSUIT_KEY_METHOD].choice
                                                      : METHOD_EITHER;
    input->has_start = values[PURSUIT_KEY_START].is_set;
    return lay_out_states(input, arena, error) &&
           (!input->has_start || read_start(span_of(values[PURSUIT_KEY_START].text), input, error));
}

#define AT_CELL (AT(PURSUIT_TABLE) | AT(PURSUIT_LOOK) | AT(PURSUIT_SETTLE) | AT(PURSUIT_OPEN))
#define AT_MOVE (AT(PURSUIT_PONDER) | AT(PURSUIT_MOVE))
#define AT_SETUP (AT(PURSUIT_EMPTY) | AT(PURSUIT_SAMPLE) | AT(PURSUIT_CAPTURES))

/* Each listing has a line for either player, and comes in two copies that differ in which is on. */
#define SWEEP(hunter, fugitive)                                                                    \
    {                                                                                              \
        {"length ← ∞; 0 where they share a vertex", AT_SETUP},                                     \
            {"repeat until nothing changes", 0},                                                   \
            {"  fugitive's turn: length ← max of moves", fugitive},                                \
            {"  hunter's turn: length ← 1 + min of moves", hunter},                                \
            {"what is still ∞ is an escape", AT(PURSUIT_FILLED)}, {0},                             \
    }
#define BACKWARD(hunter, fugitive)                                                                 \
    {                                                                                              \
        {"length ← ∞; captures get 0 and are queued", AT_SETUP},                                   \
            {"take s; each open p one move before s:", AT(PURSUIT_WAVE)},                          \
            {"  hunter's p: 1 + length(s); queue p", hunter},                                      \
            {"  fugitive's p, all moves lost: length(s)", fugitive},                               \
            {"what is still ∞ is an escape", AT(PURSUIT_FILLED)}, {0},                             \
    }
#define CHASE(hunter, fugitive)                                                                    \
    {                                                                                              \
        {"take the starting places", AT(PURSUIT_CHOOSE) | AT(PURSUIT_PLACE)},                      \
            {"until a capture, or a state comes back", AT(PURSUIT_FOLD)},                          \
            {"  a hunter moves to the least length", hunter},                                      \
            {"  the fugitive moves to the largest", fugitive},                                     \
            {"report the length of the start", AT(PURSUIT_DONE)}, {0},                             \
    }

static const CodeLine *outline(const Moment *moment)
{
    static const CodeLine search[] = {
        {"search(state):", AT(PURSUIT_START)},
        {"  if the fugitive is caught: return 0", 0},
        {"  for each move: search(the next state)", AT(PURSUIT_BRANCH) | AT(PURSUIT_LOOP)},
        {"  return the best for the one to move", 0},
        {0},
    };
    static const CodeLine fills[][2][6] = {
        [METHOD_SWEEP] = {SWEEP(0, AT_CELL), SWEEP(AT_CELL, 0)},
        [METHOD_BACKWARD] = {BACKWARD(0, AT_CELL), BACKWARD(AT_CELL, 0)},
    };
    static const CodeLine chases[2][6] = {CHASE(0, AT_MOVE), CHASE(AT_MOVE, 0)};

    const Pursuit *frame = moment->frame;
    const State *state = moment->kind == PURSUIT_MOVE ? &frame->before : &frame->state;
    const bool is_hunter = pursuit_is_hunter(moment->input, state->mover);
    if (moment->kind <= PURSUIT_LOOP)
        return search;
    return moment->kind <= PURSUIT_FILLED ? fills[frame->method][is_hunter] : chases[is_hunter];
}

static void gauge_places(const PursuitInput *input, const State *state, Gauges *gauges)
{
    const char *const *names = input->graph.vertices.items;
    Label hunters = label("%s", names[state->at[0]]);
    for (int hunter = 1; hunter < input->hunters; hunter++)
        hunters = label("%s, %s", hunters.text, names[state->at[hunter]]);
    gauge(gauges, input->hunters == 1 ? "hunter" : "hunters", hunters);
    gauge(gauges, "fugitive", label("%s", names[state->at[input->hunters]]));
}

static void measure(const Moment *moment, Gauges *gauges)
{
    const PursuitInput *input = moment->input;
    const Pursuit *frame = moment->frame;
    if (moment->kind >= PURSUIT_PLACE) {
        const Length length = pursuit_length(frame, pursuit_id(input, &frame->state));
        gauge(gauges, "length", pursuit_length_label(length));
    } else if (moment->kind <= PURSUIT_LOOP) {
        gauge(gauges, "depth", label_number(frame->played));
    } else {
        gauge(gauges, "settled",
              label("%s of %s", label_grouped(frame->settled).text,
                    label_grouped(input->state_count).text));
        if (frame->method == METHOD_SWEEP)
            gauge(gauges, "sweep", label_number(frame->sweep));
        else
            gauge(gauges, "queued", label_grouped(frame->queued));
    }
    if (pursuit_shows_players(moment))
        gauge_places(input, &frame->state, gauges);
}

static void report(const Moment *end, Result *result)
{
    const PursuitInput *input = end->input;
    const Pursuit *frame = end->frame;
    if (frame->turns == LENGTH_INFINITE) {
        result_none(result, "turns");
        result_none(result, "rounds");
    } else {
        result_number(result, "turns", frame->turns);
        result_number(result, "rounds", pursuit_rounds(input, frame->turns));
    }
    result_open_list(result, "start");
    for (int player = 0; player <= input->hunters; player++)
        result_string(result, NULL, input->graph.vertices.items[frame->start.at[player]]);
    result_close_list(result);
}

static bool read_exercise(ExerciseFile *file, Error *error)
{
    return graph_exercise_read(file, "graph", &graph_rules, error);
}

static void answer(const Moment *end, Text *line, Text *hint)
{
    (void)hint;
    const Length turns = ((const Pursuit *)end->frame)->turns;
    if (turns == LENGTH_INFINITE)
        text_add(line, "never");
    else
        text_add(line, "%" PRIu32, pursuit_rounds(end->input, turns));
}

static const Exercise exercise = {
    "n, then a matrix of 0s and 1s; or n and m, then m edges (numbered from 0 if a 0 occurs, else "
    "from 1); or graph6, one graph a line. The answer is the number of rounds, or never.",
    read_exercise,
    answer,
};

const Lesson pursuit_lesson = {
    .name = "pursuit",
    .title = "Hunter and fugitive",
    .topic = TOPIC_SEARCH,
    .summary = "A game without an end, solved state by state",
    .rules = "Hunters chase a fugitive on a graph. They move one at a time, hunters first, one "
             "edge each, and all see everything. The fugitive is caught when it shares a vertex "
             "with a hunter, whoever moved.\nPlay can go on for ever, so the game has no finite "
             "tree, but it has few states. A state's length is the number of hunter moves to "
             "capture: 0 at a capture, the largest among its moves for the fugitive, and 1 + the "
             "least for a hunter. A state that never gets a length is an escape.",
    .keys = keys,
    .prepare = prepare,
    .run = pursuit_run,
    .events = AT(PURSUIT_LOOP) | AT(PURSUIT_CAPTURES) | AT(PURSUIT_TABLE) | AT(PURSUIT_WAVE) |
              AT(PURSUIT_FILLED) | AT(PURSUIT_PLACE),
    .event_name = "a new matrix, wave or phase",
    .outline = outline,
    .narrate = pursuit_narrate,
    .measure = measure,
    .report = report,
    .exercise = &exercise,
    .tutor = &pursuit_tutor,
    .game = &pursuit_game,
};
