/* What is written beside a step: the narration and the live values. */
#include "base/language.h"
#include "lessons/spanning/spanning.h"

static void narrate_heaviest(const Graph *graph, const Forest *forest, Text *text)
{
    const Edge *heaviest = &graph->edges[forest->heaviest];
    const Cycle cycle = spanning_cycle(forest, graph);
    int equals = 0;
    for (int i = 0; i < cycle.length; i++)
        equals += graph->edges[cycle.edges[i]].weight == heaviest->weight;
    if (equals > 1)
        text_say(text,
                 _("%d edges of the cycle share the greatest weight, %s. Dropping any of "
                   "them saves as much, so we take the one that came last, %s."),
                 equals, weight_label(graph, heaviest->weight).text,
                 edge_label(graph, heaviest).text);
    else
        text_say(text,
                 _("The cycle's vertices stay connected whichever edge goes, so we save most by "
                   "dropping the heaviest: %s, of weight %s."),
                 edge_label(graph, heaviest).text, weight_label(graph, heaviest->weight).text);
}

static void narrate_drop(const Graph *graph, const Forest *forest, Text *text)
{
    const Edge *newcomer = &graph->edges[forest->arrived - 1];
    const Edge *heaviest = &graph->edges[forest->heaviest];
    if (heaviest == newcomer)
        text_say(text,
                 _("The newcomer %s is itself the edge to go, so the forest stays as it was, at "
                   "weight %s. No later edge can make it useful again."),
                 edge_label(graph, newcomer).text, weight_label(graph, forest->weight).text);
    else
        text_say(text,
                 _("%s (%s) takes the place of %s (%s). The same vertices are "
                   "connected, and the forest's weight falls by %s to %s."),
                 edge_label(graph, newcomer).text, weight_label(graph, newcomer->weight).text,
                 edge_label(graph, heaviest).text, weight_label(graph, heaviest->weight).text,
                 weight_label(graph, heaviest->weight - newcomer->weight).text,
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
        text_say(text, _("%s arrives, with weight %s. Does the forest already join %s and %s?"),
                 name.text, weight_label(graph, edge->weight).text, u, v);
    else if (moment->kind == SPANNING_JOIN)
        text_say(text,
                 _("No path joined %s and %s, so %s is needed whatever it weighs. Two trees become "
                   "one, and the forest weighs %s."),
                 u, v, name.text, weight_label(graph, forest->weight).text);
    else if (edge->from == edge->to)
        text_say(text, _("%s ends where it begins, so it is a cycle all by itself."), name.text);
    else
        text_say(text,
                 _("The forest already leads from %s to %s, so %s closes a cycle of %d edges. One "
                   "of them is not needed. Which should go?"),
                 u, v, name.text, spanning_cycle(forest, graph).length);
}

static void narrate_result(const Graph *graph, const Forest *forest, Text *text)
{
    const Label weight = weight_label(graph, forest->weight);
    const int trees = spanning_trees(forest);
    text_say(text,
             PLURAL("The lightest forest weighs %s: %d tree, with %d of %s edges.",
                    "The lightest forest weighs %s: %d trees, with %d of %s edges.", trees),
             weight.text, trees, forest->size, label_grouped(forest->arrived).text);
    text_say(text, _("Each edge cost one walk through a tree, O(n) for n vertices."));
}

void spanning_narrate(const Moment *moment, Text *text)
{
    const Forest *forest = moment->frame;
    if (moment->kind == SPANNING_START)
        text_say(text, _("Edges arrive one at a time. After each, we must hold the lightest set of "
                         "edges that connects all that can be connected so far."));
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
    gauge(gauges, "u-v",
          moment->subject != NO_SUBJECT ? weighed(graph, forest->arrived - 1) : label("–"));
    gauge(gauges, "h", knows_heaviest ? weighed(graph, forest->heaviest) : label("–"));
    gauge(gauges, "arrived", label_count(forest->arrived, "edge", "edges"));
    gauge(gauges, "trees", label_grouped(spanning_trees(forest)));
    gauge(gauges, "weight", weight_in_prose(graph, forest->weight));
}
