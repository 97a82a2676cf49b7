#include "run/census.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>

/* Some systems give a thread far less than a recursive algorithm gets on the main one. */
enum { STACK_SIZE = 8 * 1024 * 1024 };

struct Census {
    Algorithm *algorithm;
    const void *input;
    pthread_t thread;
    Step last; /* written before `is_done` */
    atomic_bool is_done, is_cancelled;
};

static bool is_still_wanted(void *context, Step reached)
{
    Census *census = context;
    return !census->is_cancelled && reached != POLL_OUT_OF_MEMORY;
}

static void *count(void *context)
{
    Census *census = context;
    Arena arena = {0};
    const Outcome outcome = trace_run(census->algorithm, census->input, &arena,
                                      (Watcher){.poll = {is_still_wanted, census}});
    arena_free(&arena);
    census->last = outcome.end == PASS_FINISHED ? outcome.last.step : STEP_LAST;
    census->is_done = true;
    return NULL;
}

Census *census_start(Algorithm *algorithm, const void *input)
{
    Census *census = malloc(sizeof *census);
    if (!census)
        return NULL;
    *census = (Census){.algorithm = algorithm, .input = input};

    /* Signals must reach the thread that waits for a key. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    const bool started = pthread_create(&census->thread, &attributes, count, census) == 0;
    pthread_attr_destroy(&attributes);
    pthread_sigmask(SIG_SETMASK, &before, NULL);

    if (started)
        return census;
    free(census);
    return NULL;
}

bool census_is_done(const Census *census, Step *last)
{
    if (!census->is_done)
        return false;
    *last = census->last;
    return true;
}

void census_end(Census *census)
{
    if (!census)
        return;
    census->is_cancelled = true;
    pthread_join(census->thread, NULL);
    free(census);
}
