#ifndef LESSONS_PURSUIT_PLAY_H
#define LESSONS_PURSUIT_PLAY_H

#include "engine/game.h"

extern const Game pursuit_game;

#endif
