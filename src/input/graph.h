/* A graph: named vertices, and a list of edges. */
#ifndef INPUT_GRAPH_H
#define INPUT_GRAPH_H

#include "base/names.h"
#include "input/list.h"

enum { GRAPH_MAX_NAME = 24 }; /* bytes */

typedef uint32_t Vertex;

typedef struct {
    Vertex from, to;
    int64_t weight;
    bool is_directed;
} Edge;

/* A named graph keeps its shape, so that it can be drawn as the books draw it. */
typedef enum {
    SHAPE_FREE,
    SHAPE_PATH,
    SHAPE_CYCLE,
    SHAPE_GRID,
    SHAPE_COMPLETE,
    SHAPE_PETERSEN,
    SHAPE_DODECAHEDRON,
} Shape;

typedef struct {
    Names vertices; /* in the order of first mention */
    Edge *edges;    /* as written: repeats and loops are kept */
    size_t edge_count;
    Shape shape;
    size_t columns; /* of a grid */
} Graph;

/* Finds a vertex by name, or says which there are. */
bool graph_find_vertex(const Graph *graph, Span name, Vertex *vertex, Error *error);

/* As it is said aloud: a-b, or a→b. */
Label edge_label(const Graph *graph, const Edge *edge);

static inline Vertex edge_other_end(const Edge *edge, Vertex end)
{
    return end == edge->from ? edge->to : edge->from;
}

/* How many vertices have been mentioned up to this edge, if `known` had been before it. */
static inline Vertex edge_vertices_known(const Edge *edge, Vertex known)
{
    return (Vertex)max_size(known, max_size(edge->from, edge->to) + 1);
}

#endif
