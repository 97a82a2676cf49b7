/* What is written beside a step: the narration and the live values. */
#include "base/language.h"
#include "lessons/floyd/floyd.h"

static void narrate_edge(const Moment *moment, Text *text)
{
    const Graph *graph = moment->input;
    const DistanceTable *table = moment->frame;
    const Edge *edge = &graph->edges[table->arrived - 1];
    const char *u = graph->vertices.items[table->u];
    const char *v = graph->vertices.items[table->v];
    const int64_t known = floyd_cell(table, table->u, table->v)->length;
    const Label w = weight_label(graph, edge->weight);
    if (moment->kind == FLOYD_USELESS) {
        text_say(text,
                 _("From %s to %s takes only %s already. A path through the new edge could "
                   "go that way for no more than its %s, so no pair can gain."),
                 u, v, weight_label(graph, known).text, w.text);
    } else if (moment->kind == FLOYD_USEFUL) {
        if (known == NO_PATH)
            text_say(text, _("Nothing led from %s to %s until now."), u, v);
        else
            text_say(text, _("%s beats the %s known so far."), w.text,
                     weight_label(graph, known).text);
        text_say(text,
                 _("Whatever reaches %s (column %s) may gain on its way to whatever %s "
                   "reaches (row %s)."),
                 u, u, v, v);
    } else {
        if (moment->kind == FLOYD_REVERSE)
            text_say(text, _("The edge goes both ways, so now take it as %s→%s, with weight %s."),
                     u, v, w.text);
        else
            text_say(text, _("%s arrives, with weight %s."), edge_label(graph, edge).text, w.text);
        text_say(text, _("Is that a better way from %s to %s?"), u, v);
    }
}

static void narrate_offer(const Graph *graph, const DistanceTable *table, Text *text)
{
    const char *i = graph->vertices.items[table->i];
    const char *j = graph->vertices.items[table->j];
    const char *u = graph->vertices.items[table->u];
    const char *v = graph->vertices.items[table->v];
    const Label before = weight_label(graph, floyd_cell(table, table->i, table->u)->length);
    const Label w = weight_label(graph, graph->edges[table->arrived - 1].weight);
    const Label after = weight_label(graph, floyd_cell(table, table->v, table->j)->length);
    if (table->i != table->u && table->j != table->v)
        text_say(
            text,
            _("From %s to %s by the new edge: %s to get to %s, %s for %s→%s, and %s more to %s."),
            i, j, before.text, u, w.text, u, v, after.text, j);
    else if (table->i != table->u)
        text_say(text, _("From %s to %s by the new edge: %s to get to %s, %s for %s→%s."), i, j,
                 before.text, u, w.text, u, v);
    else if (table->j != table->v)
        text_say(text, _("From %s to %s by the new edge: %s for %s→%s, and %s more to %s."), i, j,
                 w.text, u, v, after.text, j);
    else
        text_say(text,
                 _("From %s to %s by the new edge: %s for %s→%s, and nothing before or after it."),
                 i, j, w.text, u, v);
    text_say(text, _("Does that beat d[%s][%s] = %s?"), i, j,
             floyd_length_label(graph, table->before).text);
}

static void narrate_decision(const Graph *graph, const DistanceTable *table, Text *text)
{
    const char *i = graph->vertices.items[table->i];
    const char *j = graph->vertices.items[table->j];
    const Label before = floyd_length_label(graph, table->before);
    const Label offer = weight_label(graph, table->offer);
    if (table->before == NO_PATH)
        text_say(text, _("This is the first path from %s to %s, so d[%s][%s] becomes %s."), i, j, i,
                 j, offer.text);
    else if (table->offer < table->before)
        text_say(text,
                 _("The new edge is a short cut from %s to %s: d[%s][%s] falls from %s to %s."), i,
                 j, i, j, before.text, offer.text);
    else
        text_say(text,
                 _("The offer of %s is no better than the old way from %s to %s, so "
                   "d[%s][%s] stays %s."),
                 offer.text, i, j, i, j, before.text);
}

void floyd_narrate(const Moment *moment, Text *text)
{
    const DistanceTable *table = moment->frame;
    if (moment->kind == FLOYD_START)
        text_say(text, _("Edges arrive one at a time. After each, d[i][j] must be the shortest "
                         "distance from i to j, for every pair, without starting afresh."));
    else if (moment->kind < FLOYD_OFFER)
        narrate_edge(moment, text);
    else if (moment->kind == FLOYD_OFFER)
        narrate_offer(moment->input, table, text);
    else if (moment->kind < FLOYD_DONE)
        narrate_decision(moment->input, table, text);
    else
        text_add(text,
                 "The table holds every shortest distance, after %s and %s. An edge costs O(n²), "
                 "where starting afresh with Floyd–Warshall would cost O(n³).",
                 label_count(table->arrived, "edge", "edges").text,
                 label_count(table->offers, "offer", "offers").text);
}

void floyd_measure(const Moment *moment, Gauges *gauges)
{
    const Graph *graph = moment->input;
    const DistanceTable *table = moment->frame;
    const char *const *names = graph->vertices.items;
    const bool has_edge = moment->subject != NO_SUBJECT;
    const bool has_pair = floyd_has_pair((FloydKind)moment->kind);
    const Label unset = label("–");
    gauge(gauges, "u, v", has_edge ? label("%s, %s", names[table->u], names[table->v]) : unset);
    gauge(gauges, "w",
          has_edge ? weight_label(graph, graph->edges[table->arrived - 1].weight) : unset);
    gauge(gauges, "i, j", has_pair ? label("%s, %s", names[table->i], names[table->j]) : unset);
    gauge(gauges, "offers", label_grouped(table->offers));
    gauge(gauges, "taken", label_grouped(table->improvements));
}
