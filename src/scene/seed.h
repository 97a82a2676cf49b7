/* seed=N: a random input that is the same on every machine. */
#ifndef SCENE_SEED_H
#define SCENE_SEED_H

#include "engine/lesson.h"

/*
 * `given` with the invented keys added under it. Keys beside the seed are kept; but a seed from
 * the user replaces a scenario's input, all but its choices.
 */
bool seed_input(const Lesson *lesson, const Settings *given, uint64_t seed, Rank rank, Poll poll,
                Settings *seeded, Error *error);

#endif
