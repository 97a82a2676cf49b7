/* The questions and the explanations of every puzzle. */
#ifndef BACKTRACK_TUTOR_H
#define BACKTRACK_TUTOR_H

#include "backtrack/state.h"
#include "engine/tutor.h"

#define BACKTRACK_DECISIONS (AT(BACKTRACK_CONFLICT) | AT(BACKTRACK_PLACE))

bool backtrack_ask(const Moment *settled, Question *question);
void backtrack_explain(const Moment *moment, Subject subject, Explanation *explanation);

/* The search must take a choice back. */
bool backtrack_is_instructive(const Moment *end);

#endif
