#ifndef LESSONS_TICTACTOE_WORDS_H
#define LESSONS_TICTACTOE_WORDS_H

#include "search/game_words.h"

extern const GameWords tictactoe_words;

#endif
