/* What a test asks about the steps of a game search. */
#ifndef SEARCH_QUESTIONS_H
#define SEARCH_QUESTIONS_H

#include "engine/tutor.h"
#include "search/state.h"

#define SEARCH_DECISIONS                                                                           \
    (AT(SEARCH_ENTER) | AT(SEARCH_LEAF) | AT(SEARCH_UPDATE) | AT(SEARCH_CUT) | AT(SEARCH_RETURN))

bool search_ask(const Moment *settled, Question *question);

#endif
