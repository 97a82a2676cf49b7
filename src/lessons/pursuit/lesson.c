/* The pursuit lesson: its keys, its run and its results. */
#include "base/language.h"
#include "lessons/pursuit/figure.h"
#include "lessons/pursuit/recorder.h"
#include "lessons/registry.h"

enum { MOST_VERTICES = 1000, MOST_EDGES = 1000000 };

/* A forecast costs about as much as three sweeps, and doubles the memory. */
enum { FIRST_FORECAST_SWEEP = 4, LEAST_FORECAST_STATES = 20000, MOST_FORECAST_STATES = 8000000 };

static const GraphRules graph_rules = {
    "a-b", .two_way = true, .named = true, .most_vertices = MOST_VERTICES, .most_edges = MOST_EDGES,
};

static const Key keys[] = {
    [KEY_GRAPH] =
        {"graph", VALUE_GRAPH,
         N_("edges and lone vertices (a-b b-c d), or path 5, cycle 6, grid 3x4, complete 5, "
            "K3,3, Q3, petersen, dodecahedron: up to 1,000 vertices"),
         .example = "a-b b-c c-d d-e b-d", .rules = &graph_rules},
    [KEY_HUNTERS] = {"hunters", VALUE_NUMBER,
                     N_("how many chase; up to 64 million states and 10^9 moves between them"),
                     .example = "1", .range = {1, MOST_HUNTERS}},
    [KEY_STAY] = {"stay", VALUE_CHOICE,
                  N_("who may stay where it is; a player with no edge always does"),
                  .choices = CHOICES("both", "hunters", "none")},
    [KEY_START] = {"start", VALUE_TEXT, N_("the hunters' vertices, then the fugitive's"),
                   .absent = N_("the hunters choose best, then the fugitive")},
    [KEY_METHOD] = {"method", VALUE_CHOICE, N_("how the tables are filled"),
                    .choices = CHOICES("sweep", "backward")},
    KEY_AT(0),
    {0},
};

static int64_t count_placings(const Pursuit *game)
{
    int64_t placings = 1;
    for (int hunter = 0; hunter < game->hunters; hunter++)
        placings *= game->vertices;
    return placings;
}

static int64_t count_states(const Pursuit *game)
{
    return count_placings(game) * game->vertices * (game->hunters + 1);
}

static bool fits_tables(const Pursuit *game)
{
    return count_states(game) <= PURSUIT_MOST_STATES && game->move_count <= PURSUIT_MOST_MOVES;
}

/* Names the limit of the tables that the game is past. */
static bool refuse_size(const Pursuit *game, bool can_be_solved, Error *error)
{
    if (count_states(game) > PURSUIT_MOST_STATES)
        return fail_key(
            error, "hunters",
            can_be_solved ? _("the number of states is %s, and the limit is 64 million; use fewer "
                              "hunters or a smaller graph; only \"algostep solve\" goes this far")
                          : _("the number of states is %s, and the limit is 64 million; use fewer "
                              "hunters or a smaller graph"),
            label_grouped(count_states(game)).text);
    return fail_key(
        error, "graph",
        can_be_solved ? _("the number of moves between the states is %s, and the limit is 10^9; "
                          "use fewer edges or fewer hunters; only \"algostep solve\" goes this far")
                      : _("the number of moves between the states is %s, and the limit is 10^9; "
                          "use fewer edges or fewer hunters"),
        label_grouped(game->move_count).text);
}

static bool can_step(const void *input, Error *error)
{
    return fits_tables(input) || refuse_size(input, true, error);
}

static bool lay_out_states(Pursuit *game, Arena *arena, Error *error)
{
    if (count_placings(game) > MOST_PLACINGS)
        return refuse_size(game, false, error);
    game->stride[game->fugitive] = 1;
    for (int hunter = game->hunters - 1; hunter >= 0; hunter--)
        game->stride[hunter] = game->stride[hunter + 1] * game->vertices;
    pursuit_list_moves(game, arena);
    if (!fits_tables(game))
        return suits_bit_sets(game) || refuse_size(game, false, error);
    game->table_size = game->stride[0] * game->vertices;
    game->state_count = (uint32_t)count_states(game);
    if (game->state_count >= LEAST_FORECAST_STATES && game->state_count <= MOST_FORECAST_STATES)
        game->forecast_from = FIRST_FORECAST_SWEEP;
    return true;
}

static bool read_start(Span list, Pursuit *game, Error *error)
{
    int count = 0;
    for (Span name; graph_next_name(&game->graph, &list, &name); count++) {
        Vertex place;
        if (count <= game->hunters && !graph_find_vertex(&game->graph, name, &place, error))
            return fail_key(error, "start", "%s", error->message);
        if (count <= game->hunters)
            game->start = with_place(game, game->start, count, place);
    }
    const int players = game->hunters + 1;
    return count == players ||
           fail_key(
               error, "start",
               PLURAL(
                   "start needs %d vertex, one for each hunter and then the fugitive's, but has %d",
                   "start needs %d vertices, one for each hunter and then the fugitive's, but has "
                   "%d",
                   players),
               players, count);
}

static bool prepare(const Value *values, Arena *arena, const void **result, Error *error)
{
    Pursuit *game = NEW(arena, Pursuit, 1);
    *result = game;
    game->graph = values[KEY_GRAPH].graph;
    game->vertices = (uint32_t)game->graph.vertices.count;
    game->hunters = game->fugitive = (int)values[KEY_HUNTERS].number;
    game->stay = (Stay)values[KEY_STAY].choice;
    game->method = (Method)values[KEY_METHOD].choice;
    game->has_start = values[KEY_START].is_set;
    return lay_out_states(game, arena, error) &&
           (!game->has_start || read_start(span_of(values[KEY_START].text), game, error));
}

static void run(Trace *trace, const void *input)
{
    const Pursuit *game = input;
    Recorder recorder = pursuit_recorder(trace, game);
    Workspace work = {game, .length = recorder.frame->length};
    follow_branch(&recorder, game, sample_state(game, trace->arena));
    if (game->method == METHOD_SWEEP) {
        sweep_all(&recorder, game, work.length);
    } else {
        work.lost = NEW(trace->arena, uint16_t, game->state_count);
        work.queue = NEW(trace->arena, State, game->state_count);
        work_backward(&recorder, &work);
    }
    work.was_played = NEW(trace->arena, bool, game->state_count);
    play_chase(&recorder, &work);
}

static void measure(const Moment *moment, Gauges *gauges)
{
    const Pursuit *game = moment->input;
    const PursuitFrame *frame = moment->frame;
    if (moment->kind >= PURSUIT_PLACE) {
        gauge(gauges, N_("moves left"), length_label(frame->length[frame->state]));
    } else if (moment->kind <= PURSUIT_LOOP) {
        gauge(gauges, N_("depth"), label_number(frame->played));
    } else {
        gauge(gauges, N_("cells known"),
              label(_("%s of %s"), label_grouped(frame->settled).text,
                    label_grouped(game->state_count).text));
        if (game->method == METHOD_SWEEP)
            gauge(gauges, N_("sweep"), label_number(frame->sweep));
        else
            gauge(gauges, N_("in queue"), label_grouped(frame->queued));
    }
    if (shows_players(moment)) {
        gauge(gauges, game->hunters == 1 ? N_("hunter at") : N_("hunters at"),
              hunters_places(game, frame->state, ", "));
        gauge(gauges, N_("fugitive at"),
              label("%s", place_name(game, frame->state, game->fugitive)));
    }
}

static void report(const Moment *end, Result *result)
{
    const Pursuit *game = end->input;
    const PursuitFrame *frame = end->frame;
    if (frame->turns == INFINITE) {
        result_none(result, "turns");
        result_none(result, "rounds");
    } else {
        result_number(result, "turns", frame->turns);
        result_number(result, "rounds", rounds_of(game, frame->turns));
    }
    result_open_list(result, "start");
    for (int player = 0; player <= game->hunters; player++)
        result_string(result, NULL, place_name(game, frame->start, player));
    result_close_list(result);
}

static bool read_exercise(ExerciseFile *file, Error *error)
{
    return graph_exercise_read(file, "graph", &graph_rules, error);
}

static void answer(const Moment *end, Text *line, Text *hint)
{
    (void)hint;
    const Length turns = ((const PursuitFrame *)end->frame)->turns;
    if (turns == INFINITE)
        text_add(line, "never");
    else
        text_add(line, "%" PRIu32, rounds_of(end->input, turns));
}

static const Exercise exercise = {
    N_("n, then a matrix of 0s and 1s; or n and m, then m edges (numbered from 0 if a 0 occurs, "
       "else from 1); or graph6, one graph a line. The answer is the number of rounds, or never."),
    read_exercise,
    answer,
    .layout = "graph",
};

static const Illustrator illustrator = {pursuit_arrange, pursuit_depict, pursuit_legend,
                                        .pose = pursuit_pose};

const Lesson pursuit_lesson = {
    .name = "pursuit",
    .title = N_("Hunter and fugitive"),
    .topic = TOPIC_SEARCH,
    .summary = N_("A game without an end, solved state by state"),
    .rules =
        N_("Hunters chase a fugitive on a graph. They move one at a time, hunters first, one "
           "edge each, and all see everything. The fugitive is caught when it shares a vertex "
           "with a hunter, whoever moved.\nPlay can continue for ever, so the game has no finite "
           "tree, but it has few states. Each state gets a number, its length: the hunter moves "
           "until the capture. It is 0 at a capture. The fugitive takes the largest number among "
           "its moves, and a hunter 1 + the smallest. From a state that never gets a number, the "
           "fugitive escapes."),
    .keys = keys,
    .prepare = prepare,
    .can_step = can_step,
    .run = run,
    .solve = pursuit_solve,
    .events = AT(PURSUIT_LOOP) | AT(PURSUIT_CAPTURES) | AT(PURSUIT_TABLE) | AT(PURSUIT_WAVE) |
              AT(PURSUIT_FILLED) | AT(PURSUIT_PLACE),
    .event_rule = N_("An event is a new table, number or phase."),
    .outline = pursuit_outline,
    .listing = pursuit_listing,
    .state_problem = pursuit_state_problem,
    .narrate = pursuit_narrate,
    .measure = measure,
    .report = report,
    .exercise = &exercise,
    .tutor = &pursuit_tutor,
    .illustrator = &illustrator,
    .game = &pursuit_game,
};
