/* The spanning lesson: its keys, its words and its results. */
#include "engine/game.h"
#include "input/graph_exercise.h"
#include "lessons/edge_feed.h"
#include "lessons/registry.h"
#include "lessons/spanning/state.h"

static const GraphRules graph_rules = {
    .sample = "a-b:4",
    .two_way = true,
    .weighted = true,
    .weights = {-1000000000, 1000000000},
    .most_vertices = 500,
    .most_edges = 20000,
};

static const Key keys[] = {
    {"edges", VALUE_GRAPH,
     "the edges as they arrive, like a-b:4; up to 500 vertices and 20,000 edges, with "
     "weights from -10^9 to 10^9",
     .example = "a-b:4 b-c:8 d-e:3 a-d:5 b-e:2 e-f:6 c-f:1 b-f:7", .rules = &graph_rules},
    {0},
};

static const CodeLine *outline(const Moment *moment)
{
    static const CodeLine listing[] = {
        {"for each edge u-v, as it arrives", AT(SPANNING_START) | AT(SPANNING_ARRIVE)},
        {"  if no path joins u and v: add it", AT(SPANNING_JOIN)},
        {"  else: it closes a cycle", AT(SPANNING_CYCLE)},
        {"    h ← the cycle's heaviest edge", AT(SPANNING_HEAVIEST)},
        {"    add u-v, and drop h", AT(SPANNING_DROP)},
        {0},
    };
    static const CodeLine ending[] = {
        {"when no edge is left:", 0},
        {"  the forest is the lightest of all", AT(SPANNING_DONE)},
        {0},
    };
    return moment->kind == SPANNING_DONE ? ending : listing;
}

static int64_t tree_count(const Forest *forest)
{
    return (int64_t)forest->known - forest->size;
}

static void narrate_heaviest(const Graph *graph, const Forest *forest, Text *text)
{
    const Edge *heaviest = &graph->edges[forest->heaviest];
    int equals = graph->edges[forest->arrived - 1].weight == heaviest->weight;
    for (const ForestVertex *at = forest->vertices; at < forest->vertices + forest->known; at++)
        equals += at->is_on_cycle && at->up != SPANNING_NO_EDGE &&
                  graph->edges[at->up].weight == heaviest->weight;
    if (equals > 1)
        text_add(text,
                 "%d edges of the cycle share the greatest weight, %" PRId64 ". Dropping any of "
                 "them saves as much, so we take the one that came last, %s.",
                 equals, heaviest->weight, edge_label(graph, heaviest).text);
    else
        text_add(text,
                 "The cycle's vertices stay connected whichever edge goes, so we save most by "
                 "dropping the heaviest: %s, of weight %" PRId64 ".",
                 edge_label(graph, heaviest).text, heaviest->weight);
}

static void narrate_drop(const Graph *graph, const Forest *forest, Text *text)
{
    const Edge *newcomer = &graph->edges[forest->arrived - 1];
    const Edge *heaviest = &graph->edges[forest->heaviest];
    if (heaviest == newcomer)
        text_add(text,
                 "The newcomer %s is itself the edge to go, so the forest stays as it was, at "
                 "weight %" PRId64 ". No later edge can make it useful again.",
                 edge_label(graph, newcomer).text, forest->weight);
    else
        text_add(text,
                 "%s (%" PRId64 ") takes the place of %s (%" PRId64 "). The same vertices are "
                 "connected, and the forest's weight falls by %" PRId64 " to %" PRId64 ".",
                 edge_label(graph, newcomer).text, newcomer->weight,
                 edge_label(graph, heaviest).text, heaviest->weight,
                 heaviest->weight - newcomer->weight, forest->weight);
}

static void narrate_edge(const Moment *moment, Text *text)
{
    const Graph *graph = moment->input;
    const Forest *forest = moment->frame;
    const Edge *edge = &graph->edges[forest->arrived - 1];
    const Label name = edge_label(graph, edge);
    const char *u = graph->vertices.items[edge->from];
    const char *v = graph->vertices.items[edge->to];
    if (moment->kind == SPANNING_ARRIVE)
        text_add(text,
                 "%s arrives, with weight %" PRId64 ". Does the forest already join %s and %s?",
                 name.text, edge->weight, u, v);
    else if (moment->kind == SPANNING_JOIN)
        text_add(text,
                 "No path joined %s and %s, so %s is needed whatever it weighs. Two trees become "
                 "one, and the forest weighs %" PRId64 ".",
                 u, v, name.text, forest->weight);
    else if (edge->from == edge->to)
        text_add(text, "%s ends where it begins, so it is a cycle all by itself.", name.text);
    else
        text_add(text,
                 "The forest already leads from %s to %s, so %s closes a cycle of %d edges. One "
                 "of them is not needed. Which should go?",
                 u, v, name.text, forest->cycle_length);
}

static void narrate(const Moment *moment, Text *text)
{
    const Forest *forest = moment->frame;
    switch ((SpanningKind)moment->kind) {
    case SPANNING_START:
        text_add(text, "Edges arrive one at a time. After each, we must hold the lightest set of "
                       "edges that connects all that can be connected so far.");
        break;
    case SPANNING_ARRIVE:
    case SPANNING_JOIN:
    case SPANNING_CYCLE:
        narrate_edge(moment, text);
        break;
    case SPANNING_HEAVIEST:
        narrate_heaviest(moment->input, forest, text);
        break;
    case SPANNING_DROP:
        narrate_drop(moment->input, forest, text);
        break;
    case SPANNING_DONE:
        text_add(text,
                 "The lightest forest weighs %" PRId64 ": %s, with %d of %s. Each edge cost one "
                 "walk through a tree, O(n) for n vertices.",
                 forest->weight, label_count(tree_count(forest), "tree", "trees").text,
                 forest->size, label_count(forest->arrived, "edge", "edges").text);
        break;
    }
}

static Label weighed(const Graph *graph, int edge)
{
    return label("%s: %" PRId64, edge_label(graph, &graph->edges[edge]).text,
                 graph->edges[edge].weight);
}

static void measure(const Moment *moment, Gauges *gauges)
{
    const Graph *graph = moment->input;
    const Forest *forest = moment->frame;
    const bool knows_heaviest = moment->kind == SPANNING_HEAVIEST || moment->kind == SPANNING_DROP;
    gauge(gauges, "u-v",
          moment->subject != NO_SUBJECT ? weighed(graph, forest->arrived - 1) : label("–"));
    gauge(gauges, "h", knows_heaviest ? weighed(graph, forest->heaviest) : label("–"));
    gauge(gauges, "arrived", label_count(forest->arrived, "edge", "edges"));
    gauge(gauges, "trees", label_grouped(tree_count(forest)));
    gauge(gauges, "weight", label_grouped(forest->weight));
}

static void report(const Moment *end, Result *result)
{
    const Forest *forest = end->frame;
    result_number(result, "weight", forest->weight);
    result_number(result, "trees", tree_count(forest));
}

static bool read_exercise(ExerciseFile *file, Error *error)
{
    return graph_exercise_read_weighted(file, "edges", &graph_rules, error);
}

static void answer(const Moment *end, Text *line, Text *hint)
{
    const Forest *forest = end->frame;
    (void)hint;
    text_add(line, "%" PRId64, forest->weight);
}

static const Exercise exercise = {
    "n and m, then m edges as u v w, numbered from 0 if a 0 occurs and else from 1. The answer is "
    "the weight of the forest.",
    read_exercise,
    answer,
};

static bool split(const char *typed, Label parts[2], Error *error)
{
    return edge_feed_read(typed, &graph_rules, &parts[0], error);
}

static bool has_edge_between(const Graph *graph, Vertex u, Vertex v)
{
    for (const Edge *edge = graph->edges; edge < graph->edges + graph->edge_count; edge++)
        if ((edge->from == u || edge->to == u) && edge_other_end(edge, u) == v)
            return true;
    return false;
}

/* A new edge that closes a triangle with two of the forest, and drives one out. */
static bool suggest_triangle(const Graph *graph, const Forest *forest, Label *item, Text *why)
{
    for (Vertex low = forest->known; low-- > 0;) {
        if (forest->vertices[low].up == SPANNING_NO_EDGE)
            continue;
        const Edge *first = &graph->edges[forest->vertices[low].up];
        const Vertex middle = edge_other_end(first, low);
        if (forest->vertices[middle].up == SPANNING_NO_EDGE)
            continue;
        const Edge *second = &graph->edges[forest->vertices[middle].up];
        const Edge *heavier = first->weight > second->weight ? first : second;
        const Vertex high = edge_other_end(second, middle);
        if (heavier->weight - 2 < graph_rules.weights.min || has_edge_between(graph, low, high))
            continue;
        *item = label("%s-%s:%" PRId64, graph->vertices.items[low], graph->vertices.items[high],
                      heavier->weight - 2);
        text_add(why, "This closes a cycle, and is lighter than %s, which lies on it.",
                 edge_label(graph, heavier).text);
        return true;
    }
    return false;
}

static void suggest(const Moment *now, Label *item, Text *why)
{
    const Forest *forest = now->frame;
    if (now->kind == SPANNING_JOIN && suggest_triangle(now->input, forest, item, why))
        return;
    *item = edge_feed_extend(now->input, forest->known, "-");
    text_add(why, "An edge to a new vertex closes no cycle, so the forest must take it.");
}

static const Feed feed = {"The next edge, like a-b:4", {"edges"},
                          .takes_names = true,         .split = split,
                          .suggest = suggest,          .ending = AT(SPANNING_DONE)};

const Lesson spanning_lesson = {
    .name = "spanning",
    .title = "Spanning forest",
    .topic = TOPIC_ONLINE,
    .summary = "Keep the lightest spanning forest while edges arrive",
    .rules = "Weighted edges arrive one at a time. After each, we must hold a minimum spanning "
             "forest of those that have come.\nAn edge between two trees joins them. Any other "
             "closes a cycle and drives out the cycle's heaviest edge, which may be itself. Of "
             "equally heavy edges, the one that came last leaves.",
    .keys = keys,
    .prepare = edge_feed_prepare,
    .run = spanning_run,
    .events = AT(SPANNING_ARRIVE) | AT(SPANNING_DROP),
    .event_name = "a new edge, or one that leaves",
    .outline = outline,
    .narrate = narrate,
    .measure = measure,
    .report = report,
    .exercise = &exercise,
    .tutor = &spanning_tutor,
    .feed = &feed,
};
