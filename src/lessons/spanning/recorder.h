/* Turns what the algorithm shows into steps. It is inline, so that a quiet step costs no call. */
#ifndef LESSONS_SPANNING_RECORDER_H
#define LESSONS_SPANNING_RECORDER_H

#include "lessons/spanning/spanning.h"

typedef struct {
    Trace *trace;
    Forest *forest;
    const Graph *graph;
} Recorder;

#define show_start(...) FROM_THIS_LINE(record_start, __VA_ARGS__)
#define show_arrive(...) FROM_THIS_LINE(record_arrive, __VA_ARGS__)
#define show_join(...) FROM_THIS_LINE(record_join, __VA_ARGS__)
#define show_cycle(...) FROM_THIS_LINE(record_cycle, __VA_ARGS__)
#define show_heaviest(...) FROM_THIS_LINE(record_heaviest, __VA_ARGS__)
#define show_drop(...) FROM_THIS_LINE(record_drop, __VA_ARGS__)
#define show_done(...) FROM_THIS_LINE(record_done, __VA_ARGS__)

static inline void record_start(Recorder *recorder)
{
    step(recorder->trace, SPANNING_START, NO_SUBJECT);
}

static inline void record_arrive(Recorder *recorder, int edge)
{
    Forest *forest = recorder->forest;
    const Vertex known = edge_vertices_known(&recorder->graph->edges[edge], forest->known);
    forest->has_new_vertex = known > forest->known;
    forest->known = known;
    forest->arrived++;
    step(recorder->trace, SPANNING_ARRIVE, spanning_edge_subject(edge));
    trace_enter(recorder->trace);
}

static inline void record_join(Recorder *recorder, int edge)
{
    recorder->forest->size++;
    recorder->forest->weight += recorder->graph->edges[edge].weight;
    step(recorder->trace, SPANNING_JOIN, spanning_edge_subject(edge));
    trace_leave(recorder->trace);
}

static inline void record_cycle(Recorder *recorder, int edge)
{
    step(recorder->trace, SPANNING_CYCLE, spanning_edge_subject(edge));
}

static inline void record_heaviest(Recorder *recorder, int edge)
{
    recorder->forest->heaviest = edge;
    step(recorder->trace, SPANNING_HEAVIEST, spanning_edge_subject(edge));
}

static inline void record_drop(Recorder *recorder, int added, int dropped)
{
    const Edge *edges = recorder->graph->edges;
    recorder->forest->weight += edges[added].weight - edges[dropped].weight;
    step(recorder->trace, SPANNING_DROP, spanning_edge_subject(dropped));
    trace_leave(recorder->trace);
}

/* Vertices that no edge has mentioned are trees too. */
static inline void record_done(Recorder *recorder)
{
    recorder->forest->known = (Vertex)recorder->graph->vertices.count;
    step(recorder->trace, SPANNING_DONE, NO_SUBJECT);
}

void lightest_forest(Recorder *recorder, const Graph *graph, int up[]);

#endif
