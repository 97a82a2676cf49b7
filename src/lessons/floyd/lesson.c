/* The floyd lesson: its keys, its words and its results. */
#include "engine/game.h"
#include "input/graph_exercise.h"
#include "lessons/edge_feed.h"
#include "lessons/floyd/state.h"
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
     "the edges as they arrive: a-b:4 both ways, a>b:4 or a..b:4 one way; up to 100 "
     "vertices and 5,000 edges, with weights from 0 to 10^9",
     .example = "a>b:2 b>c:6 c>d:3 e>d:1 b>e:2 a>f:4 f>e:3 b>d:5", .rules = &graph_rules},
    {0},
};

static const CodeLine *outline(const Moment *moment)
{
    static const CodeLine listing[] = {
        {"for each edge u→v of weight w", AT(FLOYD_START) | AT(FLOYD_ARRIVE) | AT(FLOYD_REVERSE)},
        {"  if w ≥ d[u][v]: next edge", AT(FLOYD_USELESS)},
        {"  for i ≠ j: i reaches u, v reaches j", AT(FLOYD_USEFUL)},
        {"    offer ← d[i][u] + w + d[v][j]", AT(FLOYD_OFFER)},
        {"    d[i][j] ← min(d[i][j], offer)", AT(FLOYD_IMPROVE) | AT(FLOYD_KEEP)},
        {0},
    };
    static const CodeLine ending[] = {
        {"when no edge is left:", 0},
        {"  d holds every shortest distance", AT(FLOYD_DONE)},
        {0},
    };
    return moment->kind == FLOYD_DONE ? ending : listing;
}

static void narrate_edge(const Moment *moment, Text *text)
{
    const Graph *graph = moment->input;
    const DistanceTable *table = moment->frame;
    const Edge *edge = &graph->edges[table->arrived - 1];
    const char *u = graph->vertices.items[table->u];
    const char *v = graph->vertices.items[table->v];
    const int64_t known = floyd_cell(table, table->u, table->v)->length;
    if (moment->kind == FLOYD_USELESS) {
        text_add(text,
                 "From %s to %s takes only %" PRId64 " already. A path through the new edge could "
                 "go that way for no more than its %" PRId64 ", so no pair can gain.",
                 u, v, known, edge->weight);
    } else if (moment->kind == FLOYD_USEFUL) {
        if (known == FLOYD_NO_PATH)
            text_add(text, "Nothing led from %s to %s until now.", u, v);
        else
            text_add(text, "%" PRId64 " beats the %" PRId64 " known so far.", edge->weight, known);
        text_add(text,
                 " Whatever reaches %s (column %s) may gain on its way to whatever %s "
                 "reaches (row %s).",
                 u, u, v, v);
    } else {
        if (moment->kind == FLOYD_REVERSE)
            text_add(text, "The edge goes both ways, so now take it as %s→%s", u, v);
        else
            text_add(text, "%s arrives", edge_label(graph, edge).text);
        text_add(text, ", with weight %" PRId64 ". Is that a better way from %s to %s?",
                 edge->weight, u, v);
    }
}

static void narrate_offer(const Graph *graph, const DistanceTable *table, Text *text)
{
    const char *const *names = graph->vertices.items;
    text_add(text, "From %s to %s by the new edge: ", names[table->i], names[table->j]);
    if (table->i != table->u)
        text_add(text, "%" PRId64 " to get to %s, ", floyd_cell(table, table->i, table->u)->length,
                 names[table->u]);
    text_add(text, "%" PRId64 " for %s→%s", graph->edges[table->arrived - 1].weight,
             names[table->u], names[table->v]);
    if (table->j != table->v)
        text_add(text, ", and %" PRId64 " more to %s",
                 floyd_cell(table, table->v, table->j)->length, names[table->j]);
    else if (table->i == table->u)
        text_add(text, ", and nothing before or after it");
    text_add(text, ". Does that beat d[%s][%s] = %s?", names[table->i], names[table->j],
             floyd_length_label(table->before).text);
}

static void narrate_decision(const Graph *graph, const DistanceTable *table, Text *text)
{
    const char *i = graph->vertices.items[table->i];
    const char *j = graph->vertices.items[table->j];
    if (table->before == FLOYD_NO_PATH)
        text_add(text, "This is the first path from %s to %s, so d[%s][%s] becomes %" PRId64 ".", i,
                 j, i, j, table->offer);
    else if (table->offer < table->before)
        text_add(text,
                 "The new edge is a short cut from %s to %s: d[%s][%s] falls from %" PRId64
                 " to %" PRId64 ".",
                 i, j, i, j, table->before, table->offer);
    else
        text_add(text,
                 "The offer of %" PRId64 " is no better than the old way from %s to %s, so "
                 "d[%s][%s] stays %" PRId64 ".",
                 table->offer, i, j, i, j, table->before);
}

static void narrate(const Moment *moment, Text *text)
{
    const DistanceTable *table = moment->frame;
    switch ((FloydKind)moment->kind) {
    case FLOYD_START:
        text_add(text, "Edges arrive one at a time. After each, d[i][j] must be the shortest "
                       "distance from i to j, for every pair, without starting afresh.");
        break;
    case FLOYD_ARRIVE:
    case FLOYD_REVERSE:
    case FLOYD_USELESS:
    case FLOYD_USEFUL:
        narrate_edge(moment, text);
        break;
    case FLOYD_OFFER:
        narrate_offer(moment->input, table, text);
        break;
    case FLOYD_IMPROVE:
    case FLOYD_KEEP:
        narrate_decision(moment->input, table, text);
        break;
    case FLOYD_DONE:
        text_add(text,
                 "The table holds every shortest distance, after %s and %s. An edge costs O(n²), "
                 "where starting afresh with Floyd–Warshall would cost O(n³).",
                 label_count(table->arrived, "edge", "edges").text,
                 label_count(table->offers, "offer", "offers").text);
        break;
    }
}

static void measure(const Moment *moment, Gauges *gauges)
{
    const Graph *graph = moment->input;
    const DistanceTable *table = moment->frame;
    const char *const *names = graph->vertices.items;
    const bool has_edge = moment->subject != NO_SUBJECT;
    const bool has_pair = floyd_has_pair((FloydKind)moment->kind);
    const Label unset = label("–");
    gauge(gauges, "u, v", has_edge ? label("%s, %s", names[table->u], names[table->v]) : unset);
    gauge(gauges, "w", has_edge ? label_number(graph->edges[table->arrived - 1].weight) : unset);
    gauge(gauges, "i, j", has_pair ? label("%s, %s", names[table->i], names[table->j]) : unset);
    gauge(gauges, "offers", label_grouped(table->offers));
    gauge(gauges, "taken", label_grouped(table->improvements));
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
            if (length == FLOYD_NO_PATH)
                result_none(result, NULL);
            else
                result_number(result, NULL, length);
        }
        result_close_list(result);
    }
    result_close_list(result);
}

static bool read_exercise(ExerciseFile *file, Error *error)
{
    return graph_exercise_read_weighted(file, "edges", &graph_rules, error);
}

static void answer(const Moment *end, Text *line, Text *hint)
{
    const DistanceTable *table = end->frame;
    (void)hint;
    for (size_t cell = 0; cell < (size_t)table->size * table->size; cell++) {
        const int64_t length = table->cells[cell].length;
        text_add(line, "%s%" PRId64, cell > 0 ? " " : "", length == FLOYD_NO_PATH ? -1 : length);
    }
}

static const Exercise exercise = {
    "n and m, then m one-way edges as u v w, numbered from 0 if a 0 occurs and else from 1. The "
    "answer is the distances, row after row, with -1 where there is no path.",
    read_exercise,
    answer,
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
            if (length != FLOYD_NO_PATH && length > longest.weight)
                longest = (Edge){i, j, .weight = length};
        }
    }
    if (table->arrived % 3 != 2 || longest.weight == 0) {
        *item = edge_feed_extend(graph, table->known, ">");
        text_add(why, "Whatever reaches this edge gets its first path to the new vertex.");
        return;
    }
    const char *from = graph->vertices.items[longest.from];
    const char *to = graph->vertices.items[longest.to];
    *item =
        label("%s>%s:%" PRId64, from, to, min_int64(longest.weight / 2, graph_rules.weights.max));
    text_add(why, "From %s to %s takes %" PRId64 " so far, and this is a short cut.", from, to,
             longest.weight);
}

static const Feed feed = {"The next edge, like a>b:4 or a-b:4",
                          {"edges"},
                          .takes_names = true,
                          .split = split,
                          .suggest = suggest,
                          .ending = AT(FLOYD_DONE)};

const Lesson floyd_lesson = {
    .name = "floyd",
    .title = "Shortest paths, edge by edge",
    .topic = TOPIC_ONLINE,
    .summary = "Keep all shortest distances while edges arrive",
    .rules = "Edges of weight 0 or more arrive one at a time. After each, d[i][j] must be the "
             "shortest distance from i to j.\nA shortest path takes a new edge u→v of weight w at "
             "most once, so every i that reaches u and every j that v reaches are offered "
             "d[i][u] + w + d[v][j]. Row v, column u and the diagonal cannot gain, and are passed "
             "over. A two-way edge is taken once in each direction.\nThat is O(n²) for an edge. "
             "The alternative is to run Floyd–Warshall afresh after each, in O(n³).",
    .keys = keys,
    .prepare = edge_feed_prepare,
    .run = floyd_run,
    .events = AT(FLOYD_ARRIVE),
    .event_name = "a new edge",
    .outline = outline,
    .narrate = narrate,
    .measure = measure,
    .report = report,
    .exercise = &exercise,
    .tutor = &floyd_tutor,
    .feed = &feed,
};
