/*
 * All shortest distances, as the edges arrive. No shortest path into u or
 * out of v takes the new edge from u to v, so d can change in place.
 */
#include "lessons/floyd/recorder.h"

static void add_edge(Recorder *recorder, Row d[], Vertex n, Edge edge)
{
    const Vertex u = edge.from;
    const Vertex v = edge.to;
    const int64_t w = edge.weight;
    if (w >= d[u][v]) {
        show_useless(recorder);
        return;
    }
    show_useful(recorder);
    for (Vertex i = 0; i < n; i++) {
        const int64_t to_u = d[i][u];
        if (i == v || to_u == NO_PATH)
            continue;
        for (Vertex j = 0; j < n; j++) {
            if (j == i || j == u || d[v][j] == NO_PATH)
                continue;
            const int64_t offer = to_u + w + d[v][j];
            show_offer(recorder, i, j, offer, d[i][j]);
            if (offer < d[i][j]) {
                d[i][j] = offer;
                show_improve(recorder, i, j, d[i][j]);
            } else {
                show_keep(recorder, i, j);
            }
        }
    }
}

void shortest_distances(Recorder *recorder, const Graph *graph, Row d[])
{
    const Vertex n = (Vertex)graph->vertices.count;
    for (Vertex i = 0; i < n; i++)
        for (Vertex j = 0; j < n; j++)
            d[i][j] = i == j ? 0 : NO_PATH;
    show_start(recorder, d);
    for (size_t e = 0; e < graph->edge_count; e++) {
        const Edge edge = graph->edges[e];
        show_arrive(recorder, edge);
        add_edge(recorder, d, n, edge);
        if (!edge.is_directed && edge.from != edge.to) {
            const Edge back = {edge.to, edge.from, .weight = edge.weight};
            show_reverse(recorder, back);
            add_edge(recorder, d, n, back);
        }
    }
    show_done(recorder);
}
