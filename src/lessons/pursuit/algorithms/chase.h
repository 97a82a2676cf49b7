#ifndef LESSONS_PURSUIT_ALGORITHMS_CHASE_H
#define LESSONS_PURSUIT_ALGORITHMS_CHASE_H

#include "lessons/pursuit/recorder.h"

State best_reply(const Pursuit *game, const Length length[], State state);
void play_chase(Recorder *recorder, Solver *solver);

#endif
