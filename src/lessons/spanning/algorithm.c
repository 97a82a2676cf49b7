/*
 * Each tree hangs from a root. With one end of the newcomer made the root, the way up from its
 * other end is the rest of the cycle, if there is one.
 */
#include "lessons/spanning/state.h"

/* Turns round the edges on the way up from `vertex`. */
static void make_root(Forest *forest, const Graph *graph, Vertex vertex)
{
    int32_t below = SPANNING_NO_EDGE;
    for (;;) {
        const int32_t above = forest->vertices[vertex].up;
        forest->vertices[vertex].up = below;
        if (above == SPANNING_NO_EDGE)
            return;
        vertex = edge_other_end(&graph->edges[above], vertex);
        below = above;
    }
}

static Vertex root_of(const Forest *forest, const Graph *graph, Vertex vertex)
{
    while (forest->vertices[vertex].up != SPANNING_NO_EDGE)
        vertex = edge_other_end(&graph->edges[forest->vertices[vertex].up], vertex);
    return vertex;
}

/* Returns the heaviest edge. Of equals it is the latest, so that a tie changes nothing. */
static int mark_cycle(Forest *forest, const Graph *graph)
{
    const Edge *edges = graph->edges;
    int heaviest = forest->arrived - 1;
    forest->cycle_length = 0;
    for (Vertex vertex = edges[heaviest].to;;) {
        const int up = forest->vertices[vertex].up;
        forest->vertices[vertex].is_on_cycle = true;
        forest->cycle_length++;
        if (up == SPANNING_NO_EDGE)
            return heaviest;
        const int64_t excess = edges[up].weight - edges[heaviest].weight;
        if (excess > 0 || (excess == 0 && up > heaviest))
            heaviest = up;
        vertex = edge_other_end(&edges[up], vertex);
    }
}

/* The newcomer's first end is a root, so its whole tree can hang from the newcomer. */
static void add_newcomer(Forest *forest, const Graph *graph)
{
    const Edge *newcomer = &graph->edges[forest->arrived - 1];
    forest->vertices[newcomer->from].up = forest->arrived - 1;
    forest->weight += newcomer->weight;
    forest->size++;
}

/* `leaving`, any edge of the cycle that the newcomer has closed, is dropped. */
static void drop_edge(Forest *forest, const Graph *graph, int leaving)
{
    for (Vertex vertex = 0; vertex < forest->known; vertex++)
        forest->vertices[vertex].is_on_cycle = false;
    if (leaving == forest->arrived - 1)
        return;
    const Edge *edge = &graph->edges[leaving];
    const Vertex lower = forest->vertices[edge->from].up == leaving ? edge->from : edge->to;
    forest->vertices[lower].up = SPANNING_NO_EDGE;
    forest->weight -= edge->weight;
    forest->size--;
    add_newcomer(forest, graph);
}

void spanning_run(Trace *trace, const void *problem)
{
    const Graph *graph = problem;
    const size_t count = graph->vertices.count;
    Forest *forest = trace_frame(trace, sizeof *forest + count * sizeof(ForestVertex));
    for (Vertex vertex = 0; vertex < count; vertex++)
        forest->vertices[vertex].up = SPANNING_NO_EDGE;
    step(trace, SPANNING_START, NO_SUBJECT);

    for (int next = 0; next < (int)graph->edge_count; next++) {
        const Edge *edge = &graph->edges[next];
        forest->arrived++;
        forest->known = edge_vertices_known(edge, forest->known);
        step(trace, SPANNING_ARRIVE, spanning_edge_subject(next));

        trace_enter(trace);
        make_root(forest, graph, edge->from);
        if (root_of(forest, graph, edge->to) != edge->from) {
            add_newcomer(forest, graph);
            step(trace, SPANNING_JOIN, spanning_edge_subject(next));
        } else {
            const int heaviest = mark_cycle(forest, graph);
            step(trace, SPANNING_CYCLE, spanning_edge_subject(next));
            forest->heaviest = heaviest;
            step(trace, SPANNING_HEAVIEST, spanning_edge_subject(heaviest));
            drop_edge(forest, graph, heaviest);
            step(trace, SPANNING_DROP, spanning_edge_subject(heaviest));
        }
        trace_leave(trace);
    }
    forest->known = (Vertex)count;
    step(trace, SPANNING_DONE, NO_SUBJECT);
}
