/* What the lessons that are fed with edges share. */
#ifndef LESSONS_ONLINE_EDGE_FEED_H
#define LESSONS_ONLINE_EDGE_FEED_H

#include "input/graph.h"

/* Exactly one edge, written out so that the next can follow it. */
bool edge_feed_read(const char *typed, const GraphRules *rules, Label *item, Error *error);

/* An edge from the latest of the `known` vertices to a new one; `mark` is "-" or ">". */
Label edge_feed_extend(const Graph *graph, Vertex known, const char *mark);

#endif
