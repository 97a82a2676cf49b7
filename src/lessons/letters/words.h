#ifndef LESSONS_LETTERS_WORDS_H
#define LESSONS_LETTERS_WORDS_H

#include "search/game_words.h"

extern const GameWords letters_words;

#endif
