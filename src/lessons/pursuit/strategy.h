/* How the players choose where to start and where to go. */
#ifndef LESSONS_PURSUIT_STRATEGY_H
#define LESSONS_PURSUIT_STRATEGY_H

#include "lessons/pursuit/rules.h"

/* Where the first move with the least length leads, and the first with the largest. */
State quickest(Moves moves, const Length length[]);
State slowest(Moves moves, const Length length[]);

/* For a hunter who can force nothing: the move that takes it nearest to the fugitive. */
State close_in(const Pursuit *game, State state);

/* The best start for both sides, once the first `placed` hunters stand as in `so_far`. */
State complete_start(const Pursuit *game, const Length length[], State so_far, int placed);

/* The given start, or else the best one. */
State starting_state(const Pursuit *game, const Length length[]);

/* The given start, or else the hunters on the first vertex and the fugitive far from them. */
State sample_state(const Pursuit *game, Arena *arena);

/* A move that can be taken back next round without a capture; NO_STATE if there is none. */
State step_aside(const Pursuit *game, State root, State state);

#endif
