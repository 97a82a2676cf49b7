/* What a lecturer would say at each step of a game search. */
#ifndef SEARCH_WORDS_H
#define SEARCH_WORDS_H

#include "search/state.h"

void search_narrate(const Moment *moment, Text *text);

#endif
