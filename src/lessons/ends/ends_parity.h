/* Taking from the ends of an even row: all the odd positions or all the even ones can be had. */
#ifndef LESSONS_ENDS_ENDS_PARITY_H
#define LESSONS_ENDS_ENDS_PARITY_H

#include "lessons/ends/ends_game.h"

/* Of a position as people count it, from 1. */
typedef enum { PARITY_ODD, PARITY_EVEN } Parity;

typedef struct {
    int64_t sums[2]; /* by Parity */
    Parity chosen;
    EndsGame game;
} EndsParity;

void ends_parity_run(Trace *trace, const void *input);

extern const struct Tutor ends_parity_tutor;
extern const struct Game ends_parity_game;

int64_t ends_class_sum(const Numbers *row, Stretch rest, Parity parity);
/* The even one on a tie. */
Parity ends_larger_class(const EndsParity *state);

/* The first player's move: the end that lies in the chosen class. */
End ends_parity_move(Stretch rest, Parity chosen);

static inline Parity parity_of(int position)
{
    return (Parity)(position % 2);
}

static inline Parity parity_other(Parity parity)
{
    return parity == PARITY_ODD ? PARITY_EVEN : PARITY_ODD;
}

static inline const char *parity_name(Parity parity)
{
    return parity == PARITY_ODD ? "odd" : "even";
}

/* Of a class's sum; these follow the subjects of all stretches. */
static inline Subject parity_subject(Parity parity)
{
    return ends_stretch_subject((Stretch){ENDS_MAX_COUNT, (int)parity});
}

#endif
