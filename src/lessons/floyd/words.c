/* What is written beside a step: the problem, the narration and the live values. */
#include "base/language.h"
#include "lessons/floyd/floyd.h"

void floyd_state_problem(const void *input, Text *text)
{
    (void)input;
    text_say(text, _("Edges arrive one by one. Keep d[i][j], the shortest distance from i to j."));
}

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
                 _("The distance from %s to %s is already %s, and the new edge weighs %s. It is "
                   "not shorter, so it cannot make any path shorter."),
                 u, v, weight_label(graph, known).text, w.text);
    } else if (moment->kind == FLOYD_USEFUL) {
        if (known == NO_PATH)
            text_say(text, _("There was no path from %s to %s before."), u, v);
        else
            text_say(text, _("%s is less than the old distance, %s."), w.text,
                     weight_label(graph, known).text);
        text_say(text,
                 _("So try each path that comes to %s (column %s), uses the new edge, and "
                   "continues from %s (row %s)."),
                 u, u, v, v);
    } else {
        if (moment->kind == FLOYD_REVERSE)
            text_say(text, _("The edge goes both ways, so now use it as %s→%s, with weight %s."), u,
                     v, w.text);
        else
            text_say(text, _("Edge %s arrives, with weight %s."), edge_label(graph, edge).text,
                     w.text);
        text_say(text, _("Is that less than the distance from %s to %s in the table?"), u, v);
    }
}

static void narrate_offer(const Graph *graph, const DistanceTable *table, Text *text)
{
    const char *i = graph->vertices.items[table->i];
    const char *j = graph->vertices.items[table->j];
    const char *u = graph->vertices.items[table->u];
    const char *v = graph->vertices.items[table->v];
    if (table->i != table->u && table->j != table->v)
        text_say(text,
                 _("The new edge offers a path from %s to %s: go to %s, use %s→%s, then go to %s."),
                 i, j, u, u, v, j);
    else if (table->i != table->u)
        text_say(text, _("The new edge offers a path from %s to %s: go to %s, then use %s→%s."), i,
                 j, u, u, v);
    else if (table->j != table->v)
        text_say(text, _("The new edge offers a path from %s to %s: use %s→%s, then go to %s."), i,
                 j, u, v, j);
    else
        text_say(text, _("The new edge alone offers a path from %s to %s."), i, j);
    text_say(text, _("Is it shorter than the old distance, %s?"),
             floyd_length_label(graph, table->before).text);
}

static void narrate_decision(const Graph *graph, const DistanceTable *table, Text *text)
{
    const char *i = graph->vertices.items[table->i];
    const char *j = graph->vertices.items[table->j];
    const Label before = floyd_length_label(graph, table->before);
    const Label offer = weight_label(graph, table->offer);
    if (table->before == NO_PATH)
        text_say(text,
                 _("The new edge gives the first path from %s to %s. So that distance changes from "
                   "∞ (no path) to %s."),
                 i, j, offer.text);
    else if (table->offer < table->before)
        text_say(text,
                 _("The new edge gives a shorter path from %s to %s. So that distance changes from "
                   "%s to %s."),
                 i, j, before.text, offer.text);
    else
        text_say(text,
                 _("From %s to %s, the path through the new edge has length %s. That is not "
                   "shorter, so the distance stays %s."),
                 i, j, offer.text, before.text);
}

static void narrate_end(const DistanceTable *table, Text *text)
{
    text_say(text,
             PLURAL("The table holds every shortest distance, after %s offer.",
                    "The table holds every shortest distance, after %s offers.", table->offers),
             label_grouped(table->offers).text);
    text_say(text, _("An edge costs O(n²). To run Floyd–Warshall again would cost O(n³)."));
}

void floyd_narrate(const Moment *moment, Text *text)
{
    const DistanceTable *table = moment->frame;
    if (moment->kind == FLOYD_START)
        text_say(text, _("The algorithm sees one edge at a time. After each, it updates a table of "
                         "all shortest distances, and does not start again from nothing."));
    else if (moment->kind < FLOYD_OFFER)
        narrate_edge(moment, text);
    else if (moment->kind == FLOYD_OFFER)
        narrate_offer(moment->input, table, text);
    else if (moment->kind < FLOYD_DONE)
        narrate_decision(moment->input, table, text);
    else
        narrate_end(table, text);
}

void floyd_measure(const Moment *moment, Gauges *gauges)
{
    const Graph *graph = moment->input;
    const DistanceTable *table = moment->frame;
    const char *const *names = graph->vertices.items;
    const bool has_edge = moment->subject != NO_SUBJECT;
    const bool has_pair = floyd_has_pair((FloydKind)moment->kind);
    const Label unset = label("–");
    gauge(gauges, N_("new edge u→v"),
          has_edge ? label("%s→%s", names[table->u], names[table->v]) : unset);
    gauge(gauges, N_("weight w"),
          has_edge ? weight_label(graph, graph->edges[table->arrived - 1].weight) : unset);
    gauge(gauges, N_("pair i, j"),
          has_pair ? label("%s, %s", names[table->i], names[table->j]) : unset);
    gauge(gauges, N_("offers"), label_grouped(table->offers));
    gauge(gauges, N_("offers taken"), label_grouped(table->improvements));
}
