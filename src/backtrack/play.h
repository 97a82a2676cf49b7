/* Any puzzle in play: the user fills the variables in order, and the search says what can follow.
 */
#ifndef BACKTRACK_PLAY_H
#define BACKTRACK_PLAY_H

#include "engine/game.h"

extern const Game backtrack_game;

#endif
