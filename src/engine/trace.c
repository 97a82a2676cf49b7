#include "engine/trace.h"

#include <setjmp.h>

enum { POLL_INTERVAL = 1 << 12 }; /* steps */

typedef struct Pass {
    Watcher watcher;
    Outcome outcome;
    Step next_poll;
    Shortcuts *learnt; /* of the pass that counts; else NULL */
    jmp_buf exit;
} Pass;

_Noreturn static void leave(Pass *pass, PassEnd end)
{
    pass->outcome.end = end;
    longjmp(pass->exit, 1);
}

/* Sets the alarm for the first step from `next` on that must be seen or polled. */
static void sleep_from(Trace *trace, Step next)
{
    Pass *pass = trace->pass;
    trace->wake_step = pass->next_poll;
    if (pass->watcher.see)
        trace->wake_step = min_int64(trace->wake_step, max_int64(next, pass->watcher.from));
    trace->quiet_steps = trace->wake_step - next;
}

void trace_keep_call(Trace *trace, Step first, const void *summary, size_t size)
{
    Pass *pass = trace->pass;
    if (pass->learnt)
        shortcuts_add(pass->learnt, (Shortcut){first, trace_stamp(trace) - 1, summary}, size);
}

const void *trace_find_call(Trace *trace)
{
    Pass *pass = trace->pass;
    const Shortcut *call = shortcuts_find(pass->watcher.shortcuts, trace_stamp(trace));
    if (!call || call->last >= pass->watcher.from)
        return NULL;
    pass->next_poll += call->last + 1 - call->first;
    sleep_from(trace, call->last + 1);
    return call->summary;
}

Arena *trace_table_arena(const Trace *trace)
{
    if (trace->pass->learnt)
        return &trace->pass->learnt->arena;
    return trace_is_seen(trace) ? trace->arena : NULL;
}

Poll trace_lend_poll(const Trace *trace)
{
    return trace->pass->watcher.poll;
}

_Noreturn void trace_cancel(Trace *trace)
{
    leave(trace->pass, PASS_CANCELLED);
}

void trace_poll(Trace *trace)
{
    if (!poll_allows(trace->pass->watcher.poll, trace_stamp(trace)))
        trace_cancel(trace);
}

void trace_wake(Trace *trace, int kind, Subject subject)
{
    Pass *pass = trace->pass;
    const Watcher *watcher = &pass->watcher;
    Moment *moment = &pass->outcome.last;
    moment->step = trace->wake_step;
    moment->kind = kind;
    moment->subject = subject;
    moment->depth = trace->depth;
    moment->source = trace->source;

    if (watcher->see && moment->step >= watcher->from && !watcher->see(watcher->context, moment))
        leave(pass, PASS_STOPPED);
    if (moment->step == pass->next_poll) {
        pass->next_poll += POLL_INTERVAL;
        trace_poll(trace);
    }
    sleep_from(trace, moment->step + 1);
}

void *trace_frame(Trace *trace, size_t size)
{
    void *frame = arena_alloc(trace->arena, 1, size);
    trace->pass->outcome.last.frame = frame;
    trace->pass->outcome.last.frame_size = size;
    return frame;
}

bool trace_is_watched(const Trace *trace)
{
    return !trace->pass->watcher.wants_result_only;
}

bool trace_is_seen(const Trace *trace)
{
    return trace->pass->watcher.see != NULL;
}

static void leave_for_lack_of_memory(void *context)
{
    Pass *pass = context;
    if (!poll_allows(pass->watcher.poll, POLL_OUT_OF_MEMORY))
        leave(pass, PASS_CANCELLED);
}

/* Apart from its caller, whose variables a longjmp could otherwise leave indeterminate. */
static void run_until_left(Trace *trace, Algorithm *algorithm, const void *input)
{
    if (setjmp(trace->pass->exit) != 0)
        return;
    algorithm(trace, input);
    trace->pass->outcome.last.step = trace_stamp(trace) - 1;
}

static Outcome run_pass(Algorithm *algorithm, const void *input, Arena *arena, Watcher watcher,
                        Shortcuts *learnt)
{
    Pass pass = {watcher, {PASS_FINISHED, {.input = input}}, POLL_INTERVAL, .learnt = learnt};
    Trace trace = {.arena = arena, .pass = &pass};
    if (watcher.shortcuts)
        trace.skip_before = watcher.from - LEAST_STEPS_TO_SKIP + 1;
    sleep_from(&trace, 0);
    const Escape outer = arena->escape;
    arena->escape = (Escape){leave_for_lack_of_memory, &pass};
    if (learnt)
        learnt->arena.escape = arena->escape;
    run_until_left(&trace, algorithm, input);
    arena->escape = outer;
    if (learnt)
        learnt->arena.escape = (Escape){0};
    return pass.outcome;
}

Outcome trace_run(Algorithm *algorithm, const void *input, Arena *arena, Watcher watcher)
{
    return run_pass(algorithm, input, arena, watcher, NULL);
}

bool trace_count(Algorithm *algorithm, const void *input, Poll poll, Step *last,
                 Shortcuts *shortcuts)
{
    Arena arena = {0};
    const Outcome outcome = run_pass(algorithm, input, &arena, (Watcher){.poll = poll}, shortcuts);
    arena_free(&arena);
    if (outcome.end != PASS_FINISHED) {
        shortcuts_free(shortcuts);
        return false;
    }
    shortcuts_sort(shortcuts);
    *last = outcome.last.step;
    return true;
}

static bool stop_here(void *context, const Moment *moment)
{
    (void)context, (void)moment;
    return false;
}

Outcome trace_run_to(Algorithm *algorithm, const void *input, Step step, Poll poll, Arena *arena)
{
    return trace_run(algorithm, input, arena, (Watcher){step, stop_here, .poll = poll});
}
