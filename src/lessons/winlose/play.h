#ifndef LESSONS_WINLOSE_PLAY_H
#define LESSONS_WINLOSE_PLAY_H

#include "engine/game.h"

extern const Game winlose_game;

#endif
