/* A minimum spanning forest as edges arrive: a cycle loses its heaviest edge. */
#ifndef LESSONS_SPANNING_STATE_H
#define LESSONS_SPANNING_STATE_H

#include "engine/trace.h"
#include "input/graph.h"

/* The input is a Graph. Edges go by their index in it. */
enum { SPANNING_NO_EDGE = -1 };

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
    int32_t up; /* the edge towards the root of its tree */
    bool is_on_cycle;
} ForestVertex;

typedef struct {
    int arrived;  /* edges; the last of them is the newcomer */
    Vertex known; /* the vertices mentioned so far */
    int size;     /* the edges in the forest */
    int cycle_length, heaviest;
    int64_t weight;
    ForestVertex vertices[];
} Forest;

extern const struct Tutor spanning_tutor;

void spanning_run(Trace *trace, const void *problem);

static inline bool spanning_holds(const Forest *forest, const Graph *graph, int edge)
{
    return forest->vertices[graph->edges[edge].from].up == edge ||
           forest->vertices[graph->edges[edge].to].up == edge;
}

static inline Subject spanning_edge_subject(int edge)
{
    return 2 * (Subject)edge + 1;
}

static inline Subject spanning_vertex_subject(Vertex vertex)
{
    return 2 * (Subject)vertex + 2;
}

#endif
