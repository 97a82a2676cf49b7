/* Finds the run of the lesson that shows why the computer made a move. */
#ifndef LESSONS_GUESSING_PLAY_REASONS_H
#define LESSONS_GUESSING_PLAY_REASONS_H

#include "engine/game.h"

void referee_reason(const void *state, Reasoning *reasoning);

#endif
