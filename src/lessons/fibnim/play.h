#ifndef LESSONS_FIBNIM_PLAY_H
#define LESSONS_FIBNIM_PLAY_H

#include "engine/game.h"

extern const Game fibnim_game;

#endif
