#ifndef LESSONS_PURSUIT_ALGORITHMS_SWEEP_H
#define LESSONS_PURSUIT_ALGORITHMS_SWEEP_H

#include "lessons/pursuit/recorder.h"

bool sweep_once(Recorder *recorder, const Pursuit *game, Length length[]);
void sweep_all(Recorder *recorder, const Pursuit *game, Length length[]);

#endif
