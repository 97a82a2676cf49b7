/* The other side of a guessing game: honest about a secret, or cheating without one. */
#ifndef LESSONS_GUESSING_RESPONDER_H
#define LESSONS_GUESSING_RESPONDER_H

#include "lessons/guessing/strategy.h"

enum { NO_SECRET = 0 };      /* the cheater never chooses a number */
enum { COST_OF_A_LIE = -1 }; /* of an answer that no number fits */

typedef struct {
    int answer;                 /* an index into the split's parts */
    int64_t costs[MAX_ANSWERS]; /* to finish, after each answer */
} Reply;

/*
 * The cheater gives the answer after which the strategy's cost to finish is highest, the first on
 * a tie. It takes only a part that holds a number, so it is never caught in a lie.
 */
Reply responder_reply(int64_t secret, const Strategy *strategy, const Split *question);

#endif
