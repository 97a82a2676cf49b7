#ifndef LESSONS_MINIMAX_WORDS_H
#define LESSONS_MINIMAX_WORDS_H

#include "search/game_words.h"

extern const GameWords tree_words;

#endif
