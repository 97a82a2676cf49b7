/*
 * Stepping by running again. An algorithm is a plain function that calls step() wherever a
 * teacher would pause. To see step k, it is run from the start and left there.
 */
#ifndef RUN_TRACE_H
#define RUN_TRACE_H

#include "base/arena.h"
#include "base/poll.h"

typedef int64_t Step; /* counted from 0 */
#define STEP_LAST INT64_MAX

/* The cell, node or square that a step is about. Each lesson numbers its own, from 1. */
typedef uint64_t Subject;
#define NO_SUBJECT ((Subject)0)

/* Everything that can be drawn or said about one step. */
typedef struct {
    const void *input; /* never changes */
    const void *frame; /* the algorithm's variables as they were at this step */
    size_t frame_size;
    Step step;
    int kind; /* from the lesson's own enum */
    Subject subject;
    int depth;
    Subject considered; /* in play: the move that the user points at */
    bool is_fed;        /* the user is typing the input, so its size says nothing yet */
} Moment;

typedef struct {
    Step from; /* the first step that it is shown */
    /* Returning false ends the pass. NULL only counts. */
    bool (*see)(void *context, const Moment *moment);
    void *context;
    Poll poll;
    bool wants_result_only; /* nobody will look at a step */
} Watcher;

typedef struct Trace {
    int64_t quiet_steps; /* how many may pass before anyone needs to know */
    int depth;
    Arena *arena; /* the only memory that a run may take, since it can be left at any step */
    struct Pass *pass;
} Trace;

typedef void Algorithm(Trace *trace, const void *input);

/* For algorithms */

/* The benchmark sets this to learn what the steps cost. */
#ifndef TRACE_COMPILED_OUT
#define TRACE_COMPILED_OUT 0
#endif

void trace_wake(Trace *trace, int kind, Subject subject);

static inline void step(Trace *trace, int kind, Subject subject)
{
    if (!TRACE_COMPILED_OUT && __builtin_expect(--trace->quiet_steps < 0, 0))
        trace_wake(trace, kind, subject);
}

/* Steps between these two are inside a call: "over" skips them and "out" leaves them. */
static inline void trace_enter(Trace *trace)
{
    if (!TRACE_COMPILED_OUT)
        trace->depth++;
}

static inline void trace_leave(Trace *trace)
{
    if (!TRACE_COMPILED_OUT)
        trace->depth--;
}

/*
 * The zeroed frame, to be asked for once, before the first step. It is copied byte by byte, so
 * whatever changes must lie inside it. It may point to tables in the arena, if their entries are
 * written once and carry a Stamp, or if the frame itself says how far they are filled.
 */
void *trace_frame(Trace *trace, size_t size) __attribute__((returns_nonnull));

/* The first step that shows a table's entry; 0 while the entry is unwritten. */
typedef int64_t Stamp;

/* The stamp for what is written now: the number of the next step. */
Stamp trace_stamp(const Trace *trace);

static inline bool stamp_shows(Stamp stamp, const Moment *moment)
{
    return stamp != 0 && stamp <= moment->step;
}

/* False under `solve`, which can skip whatever is only there to be looked at. */
bool trace_is_watched(const Trace *trace);

/* False when the steps are only counted, so that no stamp will be read. */
bool trace_is_seen(const Trace *trace);

/* Lets a long stretch without steps be cancelled. */
void trace_poll(Trace *trace);

/* For a run inside this one; if that is cancelled, trace_cancel() leaves this one too. */
Poll trace_lend_poll(const Trace *trace);
_Noreturn void trace_cancel(Trace *trace);

/* For those who run them */

typedef enum { PASS_FINISHED, PASS_STOPPED, PASS_CANCELLED } PassEnd;

typedef struct {
    PassEnd end;
    Moment last; /* its frame lives in the arena; its kind is known only if it was seen */
} Outcome;

Outcome trace_run(Algorithm *algorithm, const void *input, Arena *arena, Watcher watcher);

/* Ends as PASS_STOPPED, with that step as its last, if the run is so long. */
Outcome trace_run_to(Algorithm *algorithm, const void *input, Step step, Poll poll, Arena *arena);

#endif
