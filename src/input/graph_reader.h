/* Reads a graph that is written as edges (a-b b>c:4 d) or by name (grid 3x4). */
#ifndef INPUT_GRAPH_READER_H
#define INPUT_GRAPH_READER_H

#include "input/graph.h"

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

#endif
