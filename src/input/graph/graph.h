/* A graph: named vertices, and a list of edges. */
#ifndef INPUT_GRAPH_GRAPH_H
#define INPUT_GRAPH_GRAPH_H

#include "base/names.h"
#include "input/exercise.h"
#include "input/nested.h"

#define MOST_COORDINATE 1e9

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

/* In any unit. Larger is further right, and further down. */
typedef struct {
    double x, y;
} Coordinates;

typedef struct {
    Names vertices; /* in the order of first mention */
    Edge *edges;    /* as written: repeats and loops are kept */
    size_t edge_count;
    Shape shape;
    size_t columns;        /* of a grid */
    int places;            /* weights are in units of 10^-places */
    const Coordinates *at; /* by vertex; NULL unless the key `at` or a DOT file gave them all */
    bool is_restated; /* its text is in a form that cannot be edited in one line, or added to */
} Graph;

/* Finds a vertex by name, or says which there are. */
bool graph_find_vertex(const Graph *graph, Span name, Vertex *vertex, Error *error);

/* Like list_next(), but takes as many words as make the name of a vertex. */
bool graph_next_name(const Graph *graph, Span *list, Span *name);

/* In the units of the graph's weights. */
static inline Label weight_label(const Graph *graph, int64_t weight)
{
    return label_decimal(weight, graph->places);
}

/* The same, but a whole number has its thousands marked. */
static inline Label weight_in_prose(const Graph *graph, int64_t weight)
{
    return graph->places > 0 ? weight_label(graph, weight) : label_grouped(weight);
}

/* What a weight of 1 is held as. */
static inline int64_t weight_unit(const Graph *graph)
{
    int64_t unit = 1;
    for (int i = 0; i < graph->places; i++)
        unit *= 10;
    return unit;
}

/* As it is said aloud: a-b, or a→b. */
Label edge_label(const Graph *graph, const Edge *edge);

/* Both ignore the way that an edge goes. */
static inline bool joins_the_same(const Edge *a, const Edge *b)
{
    return (a->from == b->from && a->to == b->to) || (a->from == b->to && a->to == b->from);
}

static inline bool has_edge_between(const Graph *graph, Vertex u, Vertex v)
{
    for (size_t i = 0; i < graph->edge_count; i++)
        if (joins_the_same(&graph->edges[i], &(Edge){.from = u, .to = v}))
            return true;
    return false;
}

static inline Vertex edge_other_end(const Edge *edge, Vertex end)
{
    return end == edge->from ? edge->to : edge->from;
}

/* How many vertices have been mentioned up to this edge, if `known` had been before it. */
static inline Vertex edge_vertices_known(const Edge *edge, Vertex known)
{
    return (Vertex)max_size(known, max_size(edge->from, edge->to) + 1);
}

/* What a lesson accepts. */
typedef struct {
    const char *sample; /* a good edge, for messages: "a-b:4" */
    bool two_way;       /* a-b */
    bool one_way;       /* a>b, a..b, a->b */
    bool weighted;      /* every edge has :WEIGHT, within `weights` */
    bool named;         /* path 5, petersen and so on */
    Range weights;
    size_t most_vertices, most_edges;
} GraphRules;

/* From edges (a-b b>c:4 d), a name (grid 3x4), or any other form of algostep-scenario(5). */
bool graph_read(const char *text, const GraphRules *rules, Poll poll, Arena *arena, Graph *graph,
                Error *error);

/* Gives `key` the graph of the file, and `at` its places. A line of graph6 is a case of its own. */
bool graph_exercise_read(ExerciseFile *file, const char *key, const GraphRules *rules,
                         Error *error);

/* The text of the key `at`. */
bool graph_read_places(Graph *graph, const char *text, Arena *arena, Error *error);

/* Each as it is typed, in one line. */
Label edge_written(const Graph *graph, const Edge *edge);
const char *graph_written(const Graph *graph, const GraphRules *rules, Arena *arena);
const char *graph_places_written(const Graph *graph, Arena *arena);

#endif
