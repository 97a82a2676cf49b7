#ifndef LESSONS_FLOYD_ALGORITHM_H
#define LESSONS_FLOYD_ALGORITHM_H

#include "lessons/floyd/recorder.h"

void shortest_distances(Recorder *recorder, const Graph *graph, Row d[]);

#endif
