/* What is written beside a step: the narration and the live values. */
#include "lessons/floyd/floyd.h"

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
        if (known == NO_PATH)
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
    if (table->before == NO_PATH)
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

void floyd_narrate(const Moment *moment, Text *text)
{
    const DistanceTable *table = moment->frame;
    if (moment->kind == FLOYD_START)
        text_add(text, "Edges arrive one at a time. After each, d[i][j] must be the shortest "
                       "distance from i to j, for every pair, without starting afresh.");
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
    gauge(gauges, "w", has_edge ? label_number(graph->edges[table->arrived - 1].weight) : unset);
    gauge(gauges, "i, j", has_pair ? label("%s, %s", names[table->i], names[table->j]) : unset);
    gauge(gauges, "offers", label_grouped(table->offers));
    gauge(gauges, "taken", label_grouped(table->improvements));
}
