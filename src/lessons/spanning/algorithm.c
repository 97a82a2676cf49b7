/*
 * The lightest spanning forest, as the edges arrive. Each tree hangs from
 * a root: up[v] is the edge from v towards it. With u as the root, the
 * way up from v is the rest of the cycle that u-v closes.
 */
#include "lessons/spanning/recorder.h"

/* Of equal edges the later one leaves, so a tie changes nothing. */
static bool is_heavier(const Edge edges[], int e, int h)
{
    const int64_t excess = edges[e].weight - edges[h].weight;
    return excess > 0 || (excess == 0 && e > h);
}

void lightest_forest(Recorder *recorder, const Graph *graph, int up[])
{
    const Edge *edges = graph->edges;
    for (Vertex v = 0; v < graph->vertices.count; v++)
        up[v] = NO_EDGE;
    show_start(recorder);
    for (int e = 0; e < (int)graph->edge_count; e++) {
        const Vertex u = edges[e].from;
        const Vertex v = edges[e].to;
        show_arrive(recorder, e);
        make_root(edges, up, u);
        if (root_of(edges, up, v) != u) {
            up[u] = e;
            show_join(recorder, e);
            continue;
        }
        show_cycle(recorder, e);
        int h = e;
        Vertex below_h = u;
        for (Vertex at = v; at != u; at = parent_of(edges, up, at))
            if (is_heavier(edges, up[at], h)) {
                h = up[at];
                below_h = at;
            }
        show_heaviest(recorder, h);
        up[u] = e;             /* add u-v */
        up[below_h] = NO_EDGE; /* drop h, which may be u-v itself */
        show_drop(recorder, e, h);
    }
    show_done(recorder);
}
