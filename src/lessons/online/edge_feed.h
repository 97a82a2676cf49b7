/* What the lessons that are fed with edges share. */
#ifndef LESSONS_ONLINE_EDGE_FEED_H
#define LESSONS_ONLINE_EDGE_FEED_H

#include "engine/tutor.h"

/* Their first key is the graph, which is their whole input. */
bool edge_feed_prepare(const Value *edges, Arena *arena, const void **input, Error *error);

/* Exactly one edge, written out so that the next can follow it. */
bool edge_feed_read(const char *typed, const GraphRules *rules, Label *item, Error *error);

/* An edge from the latest of the `known` vertices to a new one; `mark` is "-" or ">". */
Label edge_feed_extend(const Graph *graph, Vertex known, const char *mark);

/* What `why` says of an edge that the algorithm has not seen. */
void edge_feed_explain_awaited(const Graph *graph, int edge, Text *words);

/* Random edges among a few vertices, no two of them between the same pair. */
void edge_feed_invent(Invention *invention, int vertices, int edges, const char *mark);

/*
 * The model's edges in another order, with weights from 1 to `heaviest`. With a count, a connected
 * graph of so many edges, each between another pair; `most_vertices` must have room for those.
 */
void edge_feed_vary(Invention *invention, size_t most_vertices, int heaviest);

/* The keys for the same edges in the opposite order, or for a random input if they are too many. */
Label edge_feed_reversed(const void *input);

#endif
