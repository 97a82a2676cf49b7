/* Turns what the algorithm shows into steps. It is inline, so that a quiet step costs no call. */
#ifndef LESSONS_FLOYD_RECORDER_H
#define LESSONS_FLOYD_RECORDER_H

#include "lessons/floyd/floyd.h"

/* Of the algorithm's own table. */
typedef int64_t Row[FLOYD_MAX_VERTICES];

typedef struct {
    Trace *trace;
    DistanceTable *table;
} Recorder;

#define show_start(...) FROM_THIS_LINE(record_start, __VA_ARGS__)
#define show_arrive(...) FROM_THIS_LINE(record_edge, __VA_ARGS__, FLOYD_ARRIVE)
#define show_reverse(...) FROM_THIS_LINE(record_edge, __VA_ARGS__, FLOYD_REVERSE)
#define show_useless(...) FROM_THIS_LINE(record_use, __VA_ARGS__, FLOYD_USELESS)
#define show_useful(...) FROM_THIS_LINE(record_use, __VA_ARGS__, FLOYD_USEFUL)
#define show_offer(...) FROM_THIS_LINE(record_offer, __VA_ARGS__)
#define show_improve(...) FROM_THIS_LINE(record_improve, __VA_ARGS__)
#define show_keep(...) FROM_THIS_LINE(record_keep, __VA_ARGS__)
#define show_done(...) FROM_THIS_LINE(record_done, __VA_ARGS__)

static inline void record_start(Recorder *recorder, Row d[])
{
    DistanceTable *table = recorder->table;
    for (Vertex cell = 0; cell < table->size * table->size; cell++)
        table->cells[cell].length = d[cell / table->size][cell % table->size];
    step(recorder->trace, FLOYD_START, NO_SUBJECT);
}

static inline void record_edge(Recorder *recorder, Edge edge, FloydKind kind)
{
    DistanceTable *table = recorder->table;
    table->arrived += kind == FLOYD_ARRIVE;
    table->known = edge_vertices_known(&edge, table->known);
    table->u = edge.from;
    table->v = edge.to;
    recorder->trace->depth = 0;
    step(recorder->trace, (int)kind, floyd_edge_subject(table->arrived - 1));
    trace_enter(recorder->trace);
}

static inline void record_use(Recorder *recorder, FloydKind kind)
{
    step(recorder->trace, (int)kind, floyd_edge_subject(recorder->table->arrived - 1));
    trace_enter(recorder->trace);
}

static inline void record_offer(Recorder *recorder, Vertex i, Vertex j, int64_t offer,
                                int64_t before)
{
    DistanceTable *table = recorder->table;
    table->i = i;
    table->j = j;
    table->offer = offer;
    table->before = before;
    table->offers++;
    step(recorder->trace, FLOYD_OFFER, floyd_cell_subject(i, j));
}

static inline void record_improve(Recorder *recorder, Vertex i, Vertex j, int64_t length)
{
    DistanceTable *table = recorder->table;
    const int first_edge =
        i == table->u ? table->arrived - 1 : floyd_cell(table, i, table->u)->first_edge;
    table->cells[i * table->size + j] =
        (Distance){length, (int16_t)first_edge, (int16_t)table->arrived,
                   (int32_t)trace_stamp(recorder->trace)};
    table->improvements++;
    step(recorder->trace, FLOYD_IMPROVE, floyd_cell_subject(i, j));
}

static inline void record_keep(Recorder *recorder, Vertex i, Vertex j)
{
    step(recorder->trace, FLOYD_KEEP, floyd_cell_subject(i, j));
}

static inline void record_done(Recorder *recorder)
{
    recorder->table->known = recorder->table->size;
    recorder->trace->depth = 0;
    step(recorder->trace, FLOYD_DONE, NO_SUBJECT);
}

void shortest_distances(Recorder *recorder, const Graph *graph, Row d[]);

#endif
