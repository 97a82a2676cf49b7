#include "lessons/floyd/state.h"

/* The pair i, j takes the offer. */
static void take_offer(DistanceTable *table)
{
    const int32_t first_edge = table->i == table->u
                                   ? table->arrived - 1
                                   : floyd_cell(table, table->i, table->u)->first_edge;
    table->cells[table->i * table->size + table->j] =
        (Distance){table->offer, (int16_t)first_edge, .improved_at = (int16_t)table->arrived};
    table->improvements++;
}

static void make_offer(Trace *trace, DistanceTable *table, Vertex i, Vertex j, int64_t offer)
{
    const Subject pair = floyd_cell_subject(i, j);
    table->i = i;
    table->j = j;
    table->offer = offer;
    table->before = floyd_cell(table, i, j)->length;
    table->offers++;
    step(trace, FLOYD_OFFER, pair);
    if (offer < table->before) {
        take_offer(table);
        table->cells[i * table->size + j].step = (int32_t)trace_stamp(trace);
        step(trace, FLOYD_IMPROVE, pair);
    } else {
        step(trace, FLOYD_KEEP, pair);
    }
}

/*
 * No shortest path into u or out of v takes u→v. So column u and row v, which the offers are made
 * from, need no offers themselves, and the table can change in place.
 */
static void offer_to_pairs(Trace *trace, DistanceTable *table, int64_t weight)
{
    const Distance *from_v = floyd_cell(table, table->v, 0);
    for (Vertex i = 0; i < table->known; i++) {
        const int64_t to_u = floyd_cell(table, i, table->u)->length;
        if (i == table->v || to_u == FLOYD_NO_PATH)
            continue;
        for (Vertex j = 0; j < table->known; j++)
            if (j != i && j != table->u && from_v[j].length != FLOYD_NO_PATH)
                make_offer(trace, table, i, j, to_u + weight + from_v[j].length);
    }
}

static void add_direction(Trace *trace, DistanceTable *table, const Edge *edge, bool is_reversed)
{
    const Subject subject = floyd_edge_subject(table->arrived - 1);
    table->u = is_reversed ? edge->to : edge->from;
    table->v = is_reversed ? edge->from : edge->to;
    step(trace, is_reversed ? FLOYD_REVERSE : FLOYD_ARRIVE, subject);

    trace_enter(trace);
    if (edge->weight >= floyd_cell(table, table->u, table->v)->length) {
        step(trace, FLOYD_USELESS, subject);
    } else {
        step(trace, FLOYD_USEFUL, subject);
        trace_enter(trace);
        offer_to_pairs(trace, table, edge->weight);
        trace_leave(trace);
    }
    trace_leave(trace);
}

void floyd_run(Trace *trace, const void *problem)
{
    const Graph *graph = problem;
    const size_t size = graph->vertices.count;
    DistanceTable *table = trace_frame(trace, sizeof *table + size * size * sizeof(Distance));
    table->size = (Vertex)size;
    for (size_t i = 0; i < size; i++)
        for (size_t j = 0; j < size; j++)
            table->cells[i * size + j].length = i == j ? 0 : FLOYD_NO_PATH;
    step(trace, FLOYD_START, NO_SUBJECT);

    for (size_t next = 0; next < graph->edge_count; next++) {
        const Edge *edge = &graph->edges[next];
        table->arrived++;
        table->known = edge_vertices_known(edge, table->known);
        add_direction(trace, table, edge, false);
        if (!edge->is_directed && edge->from != edge->to)
            add_direction(trace, table, edge, true);
    }
    table->known = table->size;
    step(trace, FLOYD_DONE, NO_SUBJECT);
}
