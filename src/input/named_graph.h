/* The graphs that can be asked for by name. Their vertices are numbered from 1. */
#ifndef INPUT_NAMED_GRAPH_H
#define INPUT_NAMED_GRAPH_H

#include "input/graph.h"

/* Whether the text is a name with its size, right or misspelt, rather than a list of edges. */
bool named_graph_is_meant(const char *text);

bool named_graph_read(const char *text, size_t most_vertices, Arena *arena, Graph *graph,
                      Error *error);

#endif
