/* Random piles for the letters game, and words that they can spell. */
#ifndef LESSONS_LETTERS_INVENT_H
#define LESSONS_LETTERS_INVENT_H

#include "engine/tutor.h"

/* The keys. */
enum { LETTERS_PILE, LETTERS_WORDS, LETTERS_MOVES, LETTERS_PRUNE };

void letters_invent(Invention *invention);

#endif
