/* The floyd lesson: its keys, its pseudocode, its results, and how it is fed. */
#include "base/language.h"
#include "lessons/floyd/floyd.h"
#include "lessons/online/edge_feed.h"
#include "lessons/registry.h"

static const GraphRules graph_rules = {
    .sample = "a-b:4",
    .two_way = true,
    .one_way = true,
    .weighted = true,
    .weights = {0, 1000000000},
    .most_vertices = FLOYD_MAX_VERTICES,
    .most_edges = FLOYD_MAX_EDGES,
};

static const Key keys[] = {
    {"edges", VALUE_GRAPH,
     N_("the edges as they arrive: a-b:4 both ways, a>b:4 or a..b:4 one way; up to 100 "
        "vertices and 5,000 edges, with weights from 0 to 10^9"),
     .example = "a>b:2 b>c:6 c>d:3 e>d:1 b>e:2 a>f:4 f>e:3 b>d:5", .rules = &graph_rules},
    KEY_AT(0),
    {0},
};

static const CodeLine pseudocode[] = {
    {N_("d[i][j] ← ∞, but d[i][i] ← 0"), AT(FLOYD_START)},
    {N_("for each edge u→v of weight w"), AT(FLOYD_ARRIVE)},
    {N_("  if w ≥ d[u][v]: nothing changes"), AT(FLOYD_USELESS)},
    {N_("  else for i ≠ v that reaches u"), AT(FLOYD_USEFUL)},
    {N_("    for j ≠ i, j ≠ u that v reaches"), 0},
    {N_("      offer ← d[i][u] + w + d[v][j]"), AT(FLOYD_OFFER)},
    {N_("      if offer < d[i][j]"), 0},
    {N_("        d[i][j] ← offer"), AT(FLOYD_IMPROVE)},
    {N_("      else: keep d[i][j]"), AT(FLOYD_KEEP)},
    {N_("  if two-way: do the same for v→u"), AT(FLOYD_REVERSE)},
    {N_("when no edge is left:"), 0},
    {N_("  d holds every shortest distance"), AT(FLOYD_DONE)},
    {0},
};
enum { ENDING_LINES = 2 }; /* the last of these, which are the outline once the input has ended */

static Listing listing(const void *input)
{
    (void)input;
    return (Listing){pseudocode, .files = {"src/lessons/floyd/algorithm.c"}};
}

static const CodeLine *outline(const Moment *moment)
{
    static const CodeLine loop[] = {
        {N_("for each edge u→v of weight w"),
         AT(FLOYD_START) | AT(FLOYD_ARRIVE) | AT(FLOYD_REVERSE)},
        {N_("  if w ≥ d[u][v]: next edge"), AT(FLOYD_USELESS)},
        {N_("  for i ≠ j: i reaches u, v reaches j"), AT(FLOYD_USEFUL)},
        {N_("    offer ← d[i][u] + w + d[v][j]"), AT(FLOYD_OFFER)},
        {N_("    d[i][j] ← min(d[i][j], offer)"), AT(FLOYD_IMPROVE) | AT(FLOYD_KEEP)},
        {0},
    };
    const CodeLine *ending = pseudocode + code_length(pseudocode) - ENDING_LINES;
    return moment->kind == FLOYD_DONE ? ending : loop;
}

static void report(const Moment *end, Result *result)
{
    const Graph *graph = end->input;
    const DistanceTable *table = end->frame;
    result_open_list(result, "vertices");
    for (Vertex i = 0; i < table->size; i++)
        result_string(result, NULL, graph->vertices.items[i]);
    result_close_list(result);

    result_open_list(result, "distances");
    for (Vertex i = 0; i < table->size; i++) {
        result_open_list(result, NULL);
        for (Vertex j = 0; j < table->size; j++) {
            const int64_t length = floyd_cell(table, i, j)->length;
            if (length == NO_PATH)
                result_none(result, NULL);
            else
                result_decimal(result, NULL, length, graph->places);
        }
        result_close_list(result);
    }
    result_close_list(result);
}

static bool read_exercise(ExerciseFile *file, Error *error)
{
    return graph_exercise_read(file, "edges", &graph_rules, error);
}

static void answer(const Moment *end, Text *line, Text *hint)
{
    const DistanceTable *table = end->frame;
    (void)hint;
    for (size_t cell = 0; cell < (size_t)table->size * table->size; cell++) {
        const int64_t length = table->cells[cell].length;
        text_say(line, "%s", length == NO_PATH ? "-1" : weight_label(end->input, length).text);
    }
}

static const Exercise exercise = {
    N_("n and m, then m one-way edges as u v w, numbered from 0 if a 0 occurs and else from 1. The "
       "answer is the distances, row after row, with -1 where there is no path."),
    read_exercise,
    answer,
    .layout = "edges",
};

static bool split(const char *typed, Label parts[2], Error *error)
{
    return edge_feed_read(typed, &graph_rules, &parts[0], error);
}

/* Every third edge halves the longest distance; the others lead on to a new vertex. */
static void suggest(const Moment *now, Label *item, Text *why)
{
    const Graph *graph = now->input;
    const DistanceTable *table = now->frame;
    Edge longest = {.weight = 0};
    for (Vertex i = 0; i < table->known; i++) {
        for (Vertex j = 0; j < table->known; j++) {
            const int64_t length = floyd_cell(table, i, j)->length;
            if (length != NO_PATH && length > longest.weight)
                longest = (Edge){i, j, .weight = length};
        }
    }
    if (table->arrived % 3 != 2 || longest.weight == 0) {
        *item = edge_feed_extend(graph, table->known, ">");
        text_say(why,
                 _("Every vertex with a path to this edge gets its first path to the new vertex."));
        return;
    }
    const int64_t most = graph_rules.weights.max * weight_unit(graph);
    *item = edge_written(
        graph, &(Edge){longest.from, longest.to, min_int64(longest.weight / 2, most), true});
    text_say(why, _("The distance from %s to %s is now %s, and this edge is shorter."),
             graph->vertices.items[longest.from], graph->vertices.items[longest.to],
             weight_label(graph, longest.weight).text);
}

static const Feed feed = {N_("The next edge, like a>b:4 or a-b:4"),
                          {"edges"},
                          .takes_names = true,
                          .split = split,
                          .suggest = suggest,
                          .ending = AT(FLOYD_DONE)};

const Lesson floyd_lesson = {
    .name = "floyd",
    .title = N_("Shortest paths, edge by edge"),
    .topic = TOPIC_ONLINE,
    .summary = N_("Keep all shortest distances while edges arrive"),
    .rules =
        N_("Edges of weight 0 or more arrive one by one. After each, d[i][j] must be the shortest "
           "distance from i to j.\nA shortest path uses a new edge u→v of weight w at most once. "
           "So for every i with a path to u, and every j with a path from v, the edge offers the "
           "distance d[i][u] + w + d[v][j]. Row v, column u and the diagonal cannot get shorter, "
           "and are skipped. A two-way edge is used once in each direction.\nThat is O(n²) for an "
           "edge. To run Floyd–Warshall again after each edge would cost O(n³)."),
    .keys = keys,
    .prepare = edge_feed_prepare,
    .run = floyd_run,
    .events = AT(FLOYD_ARRIVE),
    .event_rule = N_("An event is a new edge."),
    .outline = outline,
    .listing = listing,
    .state_problem = floyd_state_problem,
    .narrate = floyd_narrate,
    .measure = floyd_measure,
    .report = report,
    .exercise = &exercise,
    .tutor = &floyd_tutor,
    .illustrator = &floyd_illustrator,
    .feed = &feed,
};
