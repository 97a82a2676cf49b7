/* Why a node of a game search has the value that it has, or none. */
#ifndef SEARCH_EXPLANATIONS_H
#define SEARCH_EXPLANATIONS_H

#include "engine/tutor.h"

void search_explain(const Moment *moment, Subject subject, Explanation *explanation);

#endif
