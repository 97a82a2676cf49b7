#include "engine/step_counter.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>

/* Some systems give a thread far less than a recursive algorithm gets on the main one. */
enum { STACK_SIZE = 8 * 1024 * 1024 };

struct StepCounter {
    Algorithm *algorithm;
    const void *input;
    pthread_t thread;
    Step last; /* these two are written before `is_done` */
    Shortcuts shortcuts;
    atomic_bool is_done, is_cancelled;
};

static bool is_still_wanted(void *context, Step reached)
{
    StepCounter *counter = context;
    return !counter->is_cancelled && reached != POLL_OUT_OF_MEMORY;
}

static void *count(void *context)
{
    StepCounter *counter = context;
    trace_count(counter->algorithm, counter->input, (Poll){is_still_wanted, counter},
                &counter->last, &counter->shortcuts);
    counter->is_done = true;
    return NULL;
}

StepCounter *step_counter_start(Algorithm *algorithm, const void *input)
{
    StepCounter *counter = malloc(sizeof *counter);
    if (!counter)
        return NULL;
    *counter = (StepCounter){.algorithm = algorithm, .input = input, .last = STEP_LAST};

    /* Signals must reach the thread that waits for a key. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    const bool started = pthread_create(&counter->thread, &attributes, count, counter) == 0;
    pthread_attr_destroy(&attributes);
    pthread_sigmask(SIG_SETMASK, &before, NULL);

    if (started)
        return counter;
    free(counter);
    return NULL;
}

bool step_counter_collect(StepCounter *counter, Step *last, Shortcuts *shortcuts)
{
    if (!counter->is_done)
        return false;
    *last = min_int64(*last, counter->last);
    *shortcuts = counter->shortcuts;
    counter->shortcuts = (Shortcuts){0};
    return true;
}

void step_counter_end(StepCounter *counter)
{
    if (!counter)
        return;
    counter->is_cancelled = true;
    pthread_join(counter->thread, NULL);
    shortcuts_free(&counter->shortcuts);
    free(counter);
}
