/* The spanning lesson: its keys, its pseudocode, its results, and how it is fed. */
#include "base/language.h"
#include "lessons/online/edge_feed.h"
#include "lessons/registry.h"
#include "lessons/spanning/spanning.h"

static const GraphRules graph_rules = {
    .sample = "a-b:4",
    .two_way = true,
    .weighted = true,
    .weights = {-1000000000, 1000000000},
    .most_vertices = SPANNING_MAX_VERTICES,
    .most_edges = SPANNING_MAX_EDGES,
};

static const Key keys[] = {
    {"edges", VALUE_GRAPH,
     N_("the edges as they arrive, like a-b:4; up to 500 vertices and 20,000 edges, with "
        "weights from -10^9 to 10^9"),
     .example = "a-b:4 b-c:8 d-e:3 a-d:5 b-e:2 e-f:6 c-f:1 b-f:7", .rules = &graph_rules},
    KEY_AT(0),
    {0},
};

static const CodeLine pseudocode[] = {
    {N_("the forest has no edges"), AT(SPANNING_START)},
    {N_("for each edge u-v, as it arrives"), AT(SPANNING_ARRIVE)},
    {N_("  make u the root of its tree"), 0},
    {N_("  if v is in another tree: add u-v"), AT(SPANNING_JOIN)},
    {N_("  else: it closes a cycle"), AT(SPANNING_CYCLE)},
    {N_("    h ← the cycle's heaviest edge"), AT(SPANNING_HEAVIEST)},
    {N_("    add u-v, and drop h"), AT(SPANNING_DROP)},
    {N_("when no edge is left:"), 0},
    {N_("  the forest is the lightest of all"), AT(SPANNING_DONE)},
    {0},
};
enum { ENDING_LINES = 2 }; /* the last of these, which are the outline once the input has ended */

static Listing listing(const void *input)
{
    (void)input;
    return (Listing){pseudocode, .files = {"src/lessons/spanning/algorithm.c"}};
}

static const CodeLine *outline(const Moment *moment)
{
    static const CodeLine loop[] = {
        {N_("for each edge u-v, as it arrives"), AT(SPANNING_START) | AT(SPANNING_ARRIVE)},
        {N_("  if no path joins u and v: add it"), AT(SPANNING_JOIN)},
        {N_("  else: it closes a cycle"), AT(SPANNING_CYCLE)},
        {N_("    h ← the cycle's heaviest edge"), AT(SPANNING_HEAVIEST)},
        {N_("    add u-v, and drop h"), AT(SPANNING_DROP)},
        {0},
    };
    const CodeLine *ending = pseudocode + code_length(pseudocode) - ENDING_LINES;
    return moment->kind == SPANNING_DONE ? ending : loop;
}

static void report(const Moment *end, Result *result)
{
    const Forest *forest = end->frame;
    result_decimal(result, "weight", forest->weight, ((const Graph *)end->input)->places);
    result_number(result, "trees", spanning_trees(forest));
}

static bool read_exercise(ExerciseFile *file, Error *error)
{
    return graph_exercise_read(file, "edges", &graph_rules, error);
}

static void answer(const Moment *end, Text *line, Text *hint)
{
    const Forest *forest = end->frame;
    (void)hint;
    text_add(line, "%s", weight_label(end->input, forest->weight).text);
}

static const Exercise exercise = {
    N_("n and m, then m edges as u v w, numbered from 0 if a 0 occurs and else from 1. The answer "
       "is the weight of the forest."),
    read_exercise,
    answer,
    .layout = "edges",
};

static bool split(const char *typed, Label parts[2], Error *error)
{
    return edge_feed_read(typed, &graph_rules, &parts[0], error);
}

/* A new edge that closes a triangle with two of the forest, and drives one out. */
static bool suggest_triangle(const Graph *graph, const Forest *forest, Label *item, Text *why)
{
    for (Vertex low = forest->known; low-- > 0;) {
        if (forest->up[low] == NO_EDGE)
            continue;
        const Edge *first = &graph->edges[forest->up[low]];
        const Vertex middle = edge_other_end(first, low);
        if (forest->up[middle] == NO_EDGE)
            continue;
        const Edge *second = &graph->edges[forest->up[middle]];
        const Edge *heavier = first->weight > second->weight ? first : second;
        const Vertex high = edge_other_end(second, middle);
        const Edge lighter = {low, high, .weight = heavier->weight - 2 * weight_unit(graph)};
        if (lighter.weight < graph_rules.weights.min * weight_unit(graph) ||
            has_edge_between(graph, low, high))
            continue;
        *item = edge_written(graph, &lighter);
        text_say(why, _("This closes a cycle, and is lighter than %s, which is on that cycle."),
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
    text_say(why, _("An edge to a new vertex closes no cycle, so the forest must take it."));
}

static const Feed feed = {N_("The next edge, like a-b:4"),
                          {"edges"},
                          .takes_names = true,
                          .split = split,
                          .suggest = suggest,
                          .ending = AT(SPANNING_DONE)};

const Lesson spanning_lesson = {
    .name = "spanning",
    .title = N_("Spanning forest"),
    .topic = TOPIC_ONLINE,
    .summary = N_("Keep the lightest spanning forest while edges arrive"),
    .rules = N_("Edges with weights arrive one by one. After each, we must have a minimum spanning "
                "forest: the edges of least total weight that connect all that can be connected so "
                "far.\nAn edge between two trees joins them. Any other edge closes a cycle. Then "
                "the heaviest edge of the cycle is dropped, and that may be the new edge. If "
                "several are heaviest, the one that arrived last is dropped."),
    .keys = keys,
    .prepare = edge_feed_prepare,
    .run = spanning_run,
    .events = AT(SPANNING_ARRIVE) | AT(SPANNING_DROP),
    .event_rule = N_("An event is a new edge, or one that is dropped."),
    .outline = outline,
    .listing = listing,
    .state_problem = spanning_state_problem,
    .narrate = spanning_narrate,
    .measure = spanning_measure,
    .report = report,
    .exercise = &exercise,
    .tutor = &spanning_tutor,
    .illustrator = &spanning_illustrator,
    .feed = &feed,
};
