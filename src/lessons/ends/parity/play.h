#ifndef LESSONS_ENDS_PARITY_PLAY_H
#define LESSONS_ENDS_PARITY_PLAY_H

#include "engine/game.h"

extern const Game ends_parity_game;

#endif
