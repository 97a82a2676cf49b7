#ifndef LESSONS_ENDS_BEST_PLAY_H
#define LESSONS_ENDS_BEST_PLAY_H

#include "engine/game.h"

extern const Game ends_game;

#endif
