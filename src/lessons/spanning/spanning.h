/* A minimum spanning forest as edges arrive: a cycle loses its heaviest edge. */
#ifndef LESSONS_SPANNING_SPANNING_H
#define LESSONS_SPANNING_SPANNING_H

#include "engine/tutor.h"
#include "figure/figure.h"

/* The input is a Graph. Edges go by their index in it. */
enum { SPANNING_MAX_VERTICES = 500, SPANNING_MAX_EDGES = 20000, NO_EDGE = -1 };

typedef enum {
    SPANNING_START,
    SPANNING_ARRIVE,
    SPANNING_JOIN,     /* it links two trees */
    SPANNING_CYCLE,    /* it closes a cycle */
    SPANNING_HEAVIEST, /* the edge to leave is known */
    SPANNING_DROP,     /* and has left */
    SPANNING_DONE,     /* the input has ended */
} SpanningKind;

typedef struct {
    int arrived;         /* edges; the last of them is the newcomer */
    Vertex known;        /* the vertices mentioned so far */
    bool has_new_vertex; /* the newcomer is the first to mention one */
    int size;            /* the edges in the forest */
    int heaviest;
    int64_t weight;
    int up[]; /* by vertex: the edge towards the root of its tree */
} Forest;

static inline Vertex parent_of(const Edge edges[], const int up[], Vertex vertex)
{
    return edge_other_end(&edges[up[vertex]], vertex);
}

static inline Vertex root_of(const Edge edges[], const int up[], Vertex vertex)
{
    while (up[vertex] != NO_EDGE)
        vertex = parent_of(edges, up, vertex);
    return vertex;
}

/* Turns round the edges on the way up from v. */
static inline void make_root(const Edge edges[], int up[], Vertex v)
{
    int below = NO_EDGE;
    while (up[v] != NO_EDGE) {
        const int above = up[v];
        up[v] = below;
        below = above;
        v = edge_other_end(&edges[above], v);
    }
    up[v] = below;
}

static inline bool spanning_holds(const Forest *forest, const Graph *graph, int edge)
{
    return forest->up[graph->edges[edge].from] == edge || forest->up[graph->edges[edge].to] == edge;
}

static inline int spanning_trees(const Forest *forest)
{
    return (int)forest->known - forest->size;
}

typedef struct {
    int length;
    int edges[SPANNING_MAX_VERTICES]; /* in order, from the newcomer on */
} Cycle;

/* At CYCLE and HEAVIEST, when the newcomer's first end is the root. */
static inline Cycle spanning_cycle(const Forest *forest, const Graph *graph)
{
    const Edge *newcomer = &graph->edges[forest->arrived - 1];
    Cycle cycle = {1, {forest->arrived - 1}};
    for (Vertex at = newcomer->to; at != newcomer->from;
         at = parent_of(graph->edges, forest->up, at))
        cycle.edges[cycle.length++] = forest->up[at];
    return cycle;
}

static inline Subject spanning_edge_subject(int edge)
{
    return 2 * (Subject)edge + 1;
}

static inline Subject spanning_vertex_subject(Vertex vertex)
{
    return 2 * (Subject)vertex + 2;
}

void spanning_run(Trace *trace, const void *input);
void spanning_state_problem(const void *input, Text *text);
void spanning_narrate(const Moment *moment, Text *text);
void spanning_measure(const Moment *moment, Gauges *gauges);
bool spanning_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error);
extern const Tutor spanning_tutor;
extern const Illustrator spanning_illustrator;

#endif
