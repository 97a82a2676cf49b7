/*
 * Stepping by running again. An algorithm is a plain function that tells a recorder what happens,
 * and the recorder calls step() wherever a teacher would pause. To see step k, it is run from the
 * start and left there.
 */
#ifndef ENGINE_TRACE_H
#define ENGINE_TRACE_H

#include "base/arena.h"
#include "base/poll.h"

/* The long calls of a finished run, with what each came to, so that a later pass can skip them. */
typedef struct {
    int64_t first, last; /* its steps */
    const void *summary; /* the recorder's own */
} Shortcut;

/* Zeroed, it knows of no call. */
typedef struct {
    Arena arena;
    Shortcut *items;
    size_t count;
} Shortcuts;

/* Keeps a copy of the summary. */
void shortcuts_add(Shortcuts *shortcuts, Shortcut call, size_t summary_size);

/* Calls are added as they end, and must be sorted before they can be found. */
void shortcuts_sort(Shortcuts *shortcuts);
const Shortcut *shortcuts_find(const Shortcuts *shortcuts, int64_t first_step);

void shortcuts_free(Shortcuts *shortcuts);

typedef int64_t Step; /* counted from 0 */
#define STEP_LAST INT64_MAX

/* The cell, node or square that a step is about. Each lesson numbers its own, from 1. */
typedef uint64_t Subject;
#define NO_SUBJECT ((Subject)0)

/* A set of kinds of step: AT(PLACE) | AT(TAKE_BACK). */
typedef uint32_t Kinds;
#define AT(kind) ((Kinds)1 << (kind))

typedef struct {
    const char *file;
    int line;
} SourceLine;

/* Everything that can be drawn or said about one step. */
typedef struct {
    const void *input; /* never changes */
    const void *frame; /* the algorithm's variables as they were at this step */
    size_t frame_size;
    Step step;
    int kind; /* from the lesson's own enum */
    Subject subject;
    int depth;
    SourceLine source;   /* where the algorithm stands */
    Subject considered;  /* in play: the move that the user points at */
    bool hides_solution; /* in play, until a hint is asked for: draw nothing that tells the move */
    bool is_fed;         /* the user is typing the input, so its size says nothing yet */
} Moment;

typedef struct {
    Step from; /* the first step that it is shown */
    /* Returning false ends the pass. NULL only counts. */
    bool (*see)(void *context, const Moment *moment);
    void *context;
    Poll poll;
    bool wants_result_only;     /* nobody will look at a step */
    const Shortcuts *shortcuts; /* optional: from trace_count() */
} Watcher;

typedef struct Trace {
    int64_t quiet_steps; /* how many may pass before anyone needs to know */
    Step wake_step;      /* the step at which they run out */
    Step skip_before;    /* no call that begins at this step or later can be skipped */
    int depth;
    SourceLine source;
    Arena *arena; /* the only memory that a run may take, since it can be left at any step */
    struct Pass *pass;
} Trace;

typedef void Algorithm(Trace *trace, const void *input);

/* For recorders */

void trace_wake(Trace *trace, int kind, Subject subject);

static inline void step(Trace *trace, int kind, Subject subject)
{
    if (__builtin_expect(--trace->quiet_steps < 0, 0))
        trace_wake(trace, kind, subject);
}

/*
 * An algorithm tells its recorder what happens through macros of this form:
 *
 *     #define show_swap(...) FROM_THIS_LINE(record_swap, __VA_ARGS__)
 *
 * The steps that record_swap() takes then name the algorithm's line. The first argument is the
 * recorder, a pointer to anything that has a `trace`. Keep each use on one line, since compilers
 * disagree on the number of a longer one.
 */
#define FROM_THIS_LINE(function, ...)                                                              \
    (FIRST_OF(__VA_ARGS__, 0)->trace->source = (SourceLine){__FILE__, __LINE__},                   \
     function(__VA_ARGS__))
#define FIRST_OF(first, ...) (first)

/* Steps between these two are inside a call: "over" skips them and "out" leaves them. */
static inline void trace_enter(Trace *trace)
{
    trace->depth++;
}

static inline void trace_leave(Trace *trace)
{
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
static inline Stamp trace_stamp(const Trace *trace)
{
    return trace->wake_step - trace->quiet_steps;
}

static inline bool stamp_shows(Stamp stamp, const Moment *moment)
{
    return stamp != 0 && stamp <= moment->step;
}

/*
 * A recursive run may skip the calls that end before anyone looks. Its recorder ends each call with
 * a summary of all that the call has changed, and is given that back in place of making it again.
 */
enum { LEAST_STEPS_TO_SKIP = 256, SKIPPED_SHARE = 1 << 14 };

/* Later calls must be longer to be kept, so that their number grows only as a logarithm. */
static inline bool is_worth_skipping(Step first, Step end)
{
    return end - first >= LEAST_STEPS_TO_SKIP + first / SKIPPED_SHARE;
}

void trace_keep_call(Trace *trace, Step first, const void *summary, size_t size);
const void *trace_find_call(Trace *trace);

static inline void trace_end_call(Trace *trace, Step first, const void *summary, size_t size)
{
    if (is_worth_skipping(first, trace_stamp(trace)))
        trace_keep_call(trace, first, summary, size);
}

/* The summary of the call that is about to begin, whose steps are then past; or NULL. */
static inline const void *trace_skip_call(Trace *trace)
{
    return trace_stamp(trace) < trace->skip_before ? trace_find_call(trace) : NULL;
}

/*
 * Memory for stamped tables that a summary may point to. The pass that counts keeps it for all
 * later ones. NULL if nobody will ever read such a table.
 */
Arena *trace_table_arena(const Trace *trace);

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

/* Finds the last step, and fills the empty `shortcuts`. False if it is cancelled. */
bool trace_count(Algorithm *algorithm, const void *input, Poll poll, Step *last,
                 Shortcuts *shortcuts);

/* Ends as PASS_STOPPED, with that step as its last, if the run is so long. */
Outcome trace_run_to(Algorithm *algorithm, const void *input, Step step, Poll poll, Arena *arena);

#endif
