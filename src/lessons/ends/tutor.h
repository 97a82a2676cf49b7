/* What the tutors of ends and ends-parity share: the row, the hands and the choice of an end. */
#ifndef LESSONS_ENDS_TUTOR_H
#define LESSONS_ENDS_TUTOR_H

#include "engine/tutor.h"
#include "lessons/ends/state.h"

/* For the move just made: offers both ends, and sets the answer. */
void ends_offer_ends(const EndsGame *game, Question *question);

/* False if the subject is neither a number of the row nor a hand. */
bool ends_explain_game(const Moment *moment, Subject subject, Explanation *explanation);

void ends_invent(Invention *invention);

/* Whether this opening passes up a larger number: the row is then a trap for the greedy. */
bool ends_opens_low(const Numbers *row, End opening);

#endif
