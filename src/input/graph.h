/* A graph: named vertices, and a list of edges. */
#ifndef INPUT_GRAPH_H
#define INPUT_GRAPH_H

#include "base/names.h"
#include "input/exercise.h"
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

/* Reads a graph that is written as edges (a-b b>c:4 d) or by name (grid 3x4). */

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

bool graph_read(const char *text, const GraphRules *rules, Poll poll, Arena *arena, Graph *graph,
                Error *error);

/* The graphs that can be asked for by name. Their vertices are numbered from 1. */

/* Whether the text is a name with its size, right or misspelt, rather than a list of edges. */
bool named_graph_is_meant(const char *text);

bool named_graph_read(const char *text, size_t most_vertices, Arena *arena, Graph *graph,
                      Error *error);

/* Graphs as contest sites and graph collections write them. */

/*
 * Gives `key` the graph in the form that graph_read() takes. The first line tells the format:
 * n before a 0/1 matrix, n and m before m edges, or else graph6, with one case a line.
 */
bool graph_exercise_read(ExerciseFile *file, const char *key, const GraphRules *rules,
                         Error *error);

/* The same for n and m before m edges u v w, which go one way if the rules allow that. */
bool graph_exercise_read_weighted(ExerciseFile *file, const char *key, const GraphRules *rules,
                                  Error *error);

#endif
