/* What is written beside a step: the narration and the live values. */
#include "lessons/spanning/spanning.h"

static void narrate_heaviest(const Graph *graph, const Forest *forest, Text *text)
{
    const Edge *heaviest = &graph->edges[forest->heaviest];
    const Cycle cycle = spanning_cycle(forest, graph);
    int equals = 0;
    for (int i = 0; i < cycle.length; i++)
        equals += graph->edges[cycle.edges[i]].weight == heaviest->weight;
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
                 u, v, name.text, spanning_cycle(forest, graph).length);
}

void spanning_narrate(const Moment *moment, Text *text)
{
    const Forest *forest = moment->frame;
    if (moment->kind == SPANNING_START)
        text_add(text, "Edges arrive one at a time. After each, we must hold the lightest set of "
                       "edges that connects all that can be connected so far.");
    else if (moment->kind <= SPANNING_CYCLE)
        narrate_edge(moment, text);
    else if (moment->kind == SPANNING_HEAVIEST)
        narrate_heaviest(moment->input, forest, text);
    else if (moment->kind == SPANNING_DROP)
        narrate_drop(moment->input, forest, text);
    else
        text_add(text,
                 "The lightest forest weighs %" PRId64 ": %s, with %d of %s. Each edge cost one "
                 "walk through a tree, O(n) for n vertices.",
                 forest->weight, label_count(spanning_trees(forest), "tree", "trees").text,
                 forest->size, label_count(forest->arrived, "edge", "edges").text);
}

static Label weighed(const Graph *graph, int edge)
{
    return label("%s: %" PRId64, edge_label(graph, &graph->edges[edge]).text,
                 graph->edges[edge].weight);
}

void spanning_measure(const Moment *moment, Gauges *gauges)
{
    const Graph *graph = moment->input;
    const Forest *forest = moment->frame;
    const bool knows_heaviest = moment->kind == SPANNING_HEAVIEST || moment->kind == SPANNING_DROP;
    gauge(gauges, "u-v",
          moment->subject != NO_SUBJECT ? weighed(graph, forest->arrived - 1) : label("–"));
    gauge(gauges, "h", knows_heaviest ? weighed(graph, forest->heaviest) : label("–"));
    gauge(gauges, "arrived", label_count(forest->arrived, "edge", "edges"));
    gauge(gauges, "trees", label_grouped(spanning_trees(forest)));
    gauge(gauges, "weight", label_grouped(forest->weight));
}
