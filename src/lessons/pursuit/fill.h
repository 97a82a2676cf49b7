/* What the two ways of finding every state's length share: writing it down, and showing why. */
#ifndef LESSONS_PURSUIT_FILL_H
#define LESSONS_PURSUIT_FILL_H

#include "lessons/pursuit/state.h"

enum { FILLER_POLL_EVERY = 1 << 14 }; /* looks at a cell */
enum { STEPS_OF_A_VERDICT = 2 };

typedef struct {
    Trace *trace;
    const PursuitInput *input;
    Pursuit *frame;
    uint32_t n;
    bool is_watched;
    bool may_explain; /* one state that stays open is shown for each table or wave */
    int cells_tried;  /* for that, in this wave */

    Fill fill;

    /* With FILL_ENOUGH, the work ends once no length below `enough` is missing. */
    Length enough;
    uint16_t *caught_from; /* by the hunters' places: how many starts of the fugitive lose */

    uint32_t work; /* since the last poll */

    /* For working backward. */
    StateId *queue;
    uint32_t head, tail;
    uint16_t *lost_moves; /* by state of the fugitive's table */
} Filler;

/* The two methods. */
void pursuit_sweep(Filler *filler);
void pursuit_work_backward(Filler *filler);

/* Gives every capture the length 0, and passes it to `note`, if there is one. */
void filler_mark_captures(Filler *filler, void (*note)(Filler *filler, StateId id));

/* A step about a whole table or wave. */
void filler_show_whole(Filler *filler, PursuitKind kind, State state);

void filler_settle(Filler *filler, StateId id, Length length);
void filler_explain_open(Filler *filler, StateId id);

static inline void filler_spend(Filler *filler, uint32_t work)
{
    filler->work += work;
    if (filler->work >= FILLER_POLL_EVERY) {
        filler->work = 0;
        trace_poll(filler->trace);
    }
}

static inline bool filler_is_open(const Filler *filler, StateId id)
{
    return pursuit_length(filler->frame, id) == LENGTH_INFINITE;
}

/* Most of a long run is passed on the way to a later step, and needs no frame to be drawn from. */
static inline bool filler_shows_verdict(const Filler *filler)
{
    return filler->is_watched && filler->trace->quiet_steps < STEPS_OF_A_VERDICT;
}

#endif
