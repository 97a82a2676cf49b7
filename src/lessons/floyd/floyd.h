/* All shortest distances as edges arrive: a new u→v offers each pair d[i][u] + w + d[v][j]. */
#ifndef LESSONS_FLOYD_FLOYD_H
#define LESSONS_FLOYD_FLOYD_H

#include "engine/tutor.h"
#include "figure/figure.h"

/* The input is a Graph. Edges go by their index in it. */
enum { FLOYD_MAX_VERTICES = 100, FLOYD_MAX_EDGES = 5000 };
#define NO_PATH INT64_MAX

typedef enum {
    FLOYD_START,
    FLOYD_ARRIVE,
    FLOYD_REVERSE, /* a two-way edge is taken again, the other way round */
    FLOYD_USELESS, /* it does not even bring its own ends closer */
    FLOYD_USEFUL,
    FLOYD_OFFER, /* to one pair, which has not yet decided */
    FLOYD_IMPROVE,
    FLOYD_KEEP,
    FLOYD_DONE, /* the input has ended */
} FloydKind;

/* Narrow, since a frame holds the whole table. The limits allow 2·10^8 steps. */
typedef struct {
    int64_t length;
    int16_t first_edge;  /* of a path of that length */
    int16_t improved_at; /* how many edges had arrived by then */
    int32_t step;        /* that shows the improvement */
} Distance;

typedef struct {
    int arrived;        /* edges; the last of them is the newcomer */
    Vertex known, size; /* the vertices mentioned so far, and the side of the table */
    Vertex u, v;        /* the newcomer, in the direction being tried */
    Vertex i, j;        /* the pair that has the offer */
    int64_t offer, before;
    int64_t offers, improvements;
    Distance cells[];
} DistanceTable;

static inline const Distance *floyd_cell(const DistanceTable *table, Vertex from, Vertex to)
{
    return &table->cells[from * table->size + to];
}

static inline bool floyd_has_pair(FloydKind kind)
{
    return kind == FLOYD_OFFER || kind == FLOYD_IMPROVE || kind == FLOYD_KEEP;
}

static inline Label floyd_length_label(const Graph *graph, int64_t length)
{
    return length == NO_PATH ? label("∞") : weight_label(graph, length);
}

static inline Subject floyd_cell_subject(Vertex from, Vertex to)
{
    return 3 * ((Subject)from * FLOYD_MAX_VERTICES + to) + 1;
}

static inline Subject floyd_edge_subject(int edge)
{
    return 3 * (Subject)edge + 2;
}

static inline Subject floyd_vertex_subject(Vertex vertex)
{
    return 3 * (Subject)vertex + 3;
}

void floyd_run(Trace *trace, const void *input);
void floyd_state_problem(const void *input, Text *text);
void floyd_narrate(const Moment *moment, Text *text);
void floyd_measure(const Moment *moment, Gauges *gauges);
bool floyd_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error);
extern const Tutor floyd_tutor;
extern const Illustrator floyd_illustrator;

#endif
