/* Playing the guessing games, as the asker or as the responder. */
#ifndef LESSONS_GUESSING_PLAY_REFEREE_H
#define LESSONS_GUESSING_PLAY_REFEREE_H

#include "engine/game.h"

extern const Game guess_game;

#endif
