/* What is written beside a step: the problem, the narration and the live values. */
#include "base/language.h"
#include "lessons/spanning/spanning.h"

void spanning_state_problem(const void *input, Text *text)
{
    (void)input;
    text_say(text, _("Edges arrive one by one. Connect the vertices with the least total weight."));
}

static void narrate_heaviest(const Graph *graph, const Forest *forest, Text *text)
{
    const Edge *heaviest = &graph->edges[forest->heaviest];
    const Cycle cycle = spanning_cycle(forest, graph);
    int equals = 0;
    for (int i = 0; i < cycle.length; i++)
        equals += graph->edges[cycle.edges[i]].weight == heaviest->weight;
    if (equals > 1)
        text_say(text,
                 PLURAL("%d edge of the cycle has the largest weight, %s. Any of them could be "
                        "dropped. We choose the one that arrived last, %s.",
                        "%d edges of the cycle have the largest weight, %s. Any of them could be "
                        "dropped. We choose the one that arrived last, %s.",
                        equals),
                 equals, weight_label(graph, heaviest->weight).text,
                 edge_label(graph, heaviest).text);
    else
        text_say(text,
                 _("If we drop one edge of the cycle, its vertices stay connected. To save the "
                   "most weight, we choose the heaviest: %s, of weight %s."),
                 edge_label(graph, heaviest).text, weight_label(graph, heaviest->weight).text);
}

/* A weight that follows a plus or a minus. */
static Label operand(const Graph *graph, const Edge *edge)
{
    return label(edge->weight < 0 ? "(%s)" : "%s", weight_label(graph, edge->weight).text);
}

static void narrate_drop(const Graph *graph, const Forest *forest, Text *text)
{
    const Edge *newcomer = &graph->edges[forest->arrived - 1];
    const Edge *heaviest = &graph->edges[forest->heaviest];
    if (heaviest == newcomer)
        text_say(text,
                 _("The new edge %s is dropped, because no edge of its cycle is heavier. The "
                   "forest does not change, and still weighs %s."),
                 edge_label(graph, newcomer).text, weight_label(graph, forest->weight).text);
    else
        text_say(text,
                 _("%s, the heaviest edge of the cycle, is dropped, and the new edge %s replaces "
                   "it. The forest now weighs %s - %s + %s = %s."),
                 edge_label(graph, heaviest).text, edge_label(graph, newcomer).text,
                 weight_label(graph, forest->weight + heaviest->weight - newcomer->weight).text,
                 operand(graph, heaviest).text, operand(graph, newcomer).text,
                 weight_label(graph, forest->weight).text);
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
        text_say(text,
                 _("Edge %s arrives, with weight %s. Do the edges in the forest already connect %s "
                   "and %s?"),
                 name.text, weight_label(graph, edge->weight).text, u, v);
    else if (moment->kind == SPANNING_JOIN)
        text_say(text,
                 _("No path connected %s and %s, so %s is added to the forest, at any weight. The "
                   "forest now weighs %s."),
                 u, v, name.text, weight_label(graph, forest->weight).text);
    else if (edge->from == edge->to)
        text_say(text, _("%s ends where it begins, so it is a cycle of one edge."), name.text);
    else
        text_say(text,
                 _("The forest already has a path from %s to %s, so the new edge %s closes a "
                   "cycle. One edge of the cycle is not needed. Which one?"),
                 u, v, name.text);
}

static void narrate_result(const Graph *graph, const Forest *forest, Text *text)
{
    const Label weight = weight_label(graph, forest->weight);
    const int trees = spanning_trees(forest);
    text_say(text,
             PLURAL("The lightest forest weighs %s, and has %d tree.",
                    "The lightest forest weighs %s, and has %d trees.", trees),
             weight.text, trees);
    text_say(text, _("Edges kept: %d of %s."), forest->size, label_grouped(forest->arrived).text);
    text_say(text, _("Each edge cost one search in a tree: O(n) for n vertices."));
}

void spanning_narrate(const Moment *moment, Text *text)
{
    const Forest *forest = moment->frame;
    if (moment->kind == SPANNING_START)
        text_say(text, _("The algorithm sees one edge at a time. The edges that it keeps are the "
                         "forest. After each new edge, the forest must be as light as possible."));
    else if (moment->kind <= SPANNING_CYCLE)
        narrate_edge(moment, text);
    else if (moment->kind == SPANNING_HEAVIEST)
        narrate_heaviest(moment->input, forest, text);
    else if (moment->kind == SPANNING_DROP)
        narrate_drop(moment->input, forest, text);
    else
        narrate_result(moment->input, forest, text);
}

static Label weighed(const Graph *graph, int edge)
{
    return label("%s: %s", edge_label(graph, &graph->edges[edge]).text,
                 weight_label(graph, graph->edges[edge].weight).text);
}

void spanning_measure(const Moment *moment, Gauges *gauges)
{
    const Graph *graph = moment->input;
    const Forest *forest = moment->frame;
    const bool knows_heaviest = moment->kind == SPANNING_HEAVIEST || moment->kind == SPANNING_DROP;
    gauge(gauges, N_("new u-v"),
          moment->subject != NO_SUBJECT ? weighed(graph, forest->arrived - 1) : label("–"));
    gauge(gauges, N_("heaviest h"), knows_heaviest ? weighed(graph, forest->heaviest) : label("–"));
    gauge(gauges, N_("edges seen"), label_grouped(forest->arrived));
    gauge(gauges, N_("trees"), label_grouped(spanning_trees(forest)));
    gauge(gauges, N_("forest weight"), weight_in_prose(graph, forest->weight));
}
