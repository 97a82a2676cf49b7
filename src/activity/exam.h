/* Exercises on paper, made of scenes: as they are, or in numbered variants. */
#ifndef ACTIVITY_EXAM_H
#define ACTIVITY_EXAM_H

#include "figure/figure.h"
#include "scene/lecture.h"

enum { MOST_VARIANTS = 300 };

typedef struct {
    Scene scene;
    Sheet sheet;
    Step steps;
    bool is_instructive;
} Problem;

typedef struct {
    Problem *problems; /* by variant */
    size_t repeats;    /* how many of them have all the answers of an earlier one */
} Series;

/* Fails, with advice, if the scene is too large to be done by hand. */
bool problem_pose(const Scene *scene, uint64_t seed, Poll poll, Arena *arena, Problem *problem,
                  Error *error);

/* The same for a random input of the model's shape. */
bool problem_draw(const Scene *model, uint64_t seed, Poll poll, Arena *arena, Problem *problem,
                  Error *error);

/*
 * Problems of the model's shape and about the same work, whose answers differ as far as they can.
 * Up to 50, asking for more leaves the first ones as they were.
 */
bool series_make(const Scene *model, size_t count, uint64_t seed, Poll poll, Arena *arena,
                 Series *series, Error *error);

#endif
