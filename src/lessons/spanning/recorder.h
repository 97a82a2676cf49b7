/* Turns what the algorithm shows into steps. It is inline, so that a quiet step costs no call. */
#ifndef LESSONS_SPANNING_RECORDER_H
#define LESSONS_SPANNING_RECORDER_H

#include "lessons/spanning/spanning.h"

typedef struct {
    Trace *trace;
    Forest *forest;
    const Graph *graph;
} Recorder;

#define show_start(recorder) FROM_THIS_LINE(record_step, recorder, SPANNING_START, NO_EDGE)
#define show_arrive(...) FROM_THIS_LINE(record_arrive, __VA_ARGS__)
#define show_join(...) FROM_THIS_LINE(record_join, __VA_ARGS__)
#define show_cycle(recorder, edge) FROM_THIS_LINE(record_step, recorder, SPANNING_CYCLE, edge)
#define show_heaviest(...) FROM_THIS_LINE(record_heaviest, __VA_ARGS__)
#define show_drop(...) FROM_THIS_LINE(record_drop, __VA_ARGS__)
#define show_done(...) FROM_THIS_LINE(record_done, __VA_ARGS__)

/* An edge's steps lie inside its arrival. */
static inline void record_step(Recorder *recorder, SpanningKind kind, int edge)
{
    recorder->trace->depth = kind > SPANNING_ARRIVE && kind < SPANNING_DONE;
    step(recorder->trace, (int)kind, edge == NO_EDGE ? NO_SUBJECT : spanning_edge_subject(edge));
}

static inline void record_arrive(Recorder *recorder, int edge)
{
    Forest *forest = recorder->forest;
    const Vertex known = edge_vertices_known(&recorder->graph->edges[edge], forest->known);
    forest->has_new_vertex = known > forest->known;
    forest->known = known;
    forest->arrived++;
    record_step(recorder, SPANNING_ARRIVE, edge);
}

static inline void record_join(Recorder *recorder, int edge)
{
    recorder->forest->size++;
    recorder->forest->weight += recorder->graph->edges[edge].weight;
    record_step(recorder, SPANNING_JOIN, edge);
}

static inline void record_heaviest(Recorder *recorder, int edge)
{
    recorder->forest->heaviest = edge;
    record_step(recorder, SPANNING_HEAVIEST, edge);
}

static inline void record_drop(Recorder *recorder, int added, int dropped)
{
    const Edge *edges = recorder->graph->edges;
    recorder->forest->weight += edges[added].weight - edges[dropped].weight;
    record_step(recorder, SPANNING_DROP, dropped);
}

/* Vertices that no edge has mentioned are trees too. */
static inline void record_done(Recorder *recorder)
{
    recorder->forest->known = (Vertex)recorder->graph->vertices.count;
    record_step(recorder, SPANNING_DONE, NO_EDGE);
}

void lightest_forest(Recorder *recorder, const Graph *graph, int up[]);

#endif
