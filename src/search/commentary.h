/* Two ways to talk about a game in play. */
#ifndef SEARCH_COMMENTARY_H
#define SEARCH_COMMENTARY_H

#include "search/game_words.h"

/* For a game that ends at a number, which MAX wants high and MIN low. */
extern const Commentary commentary_on_values;

/* For one that is won, drawn or lost, and may be too long to search to its end. */
extern const Commentary commentary_on_outcomes;

#endif
