/* Graphs as contest sites and graph collections write them. */
#ifndef INPUT_GRAPH_EXERCISE_H
#define INPUT_GRAPH_EXERCISE_H

#include "input/exercise.h"
#include "input/graph_reader.h"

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
