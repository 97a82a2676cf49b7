#ifndef LESSONS_PURSUIT_ALGORITHMS_BRANCH_H
#define LESSONS_PURSUIT_ALGORITHMS_BRANCH_H

#include "lessons/pursuit/recorder.h"

void follow_branch(Recorder *recorder, const Pursuit *game, State root);

#endif
