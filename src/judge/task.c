#include "judge/task.h"

bool exchange_inform(CallExchange *exchange, const char *meaning, int64_t value)
{
    text_add(&exchange->reply, "%" PRId64, value);
    text_add(&exchange->story, "You ask for %s: %s.", meaning, label_grouped(value).text);
    exchange->is_idle = true;
    return true;
}

typedef struct {
    bool (*has_reached)(const void *state, const Moment *moment);
    const void *state;
    Step last;
} ReachedSteps;

static bool follow(void *context, const Moment *moment)
{
    ReachedSteps *reached = context;
    if (!reached->has_reached(reached->state, moment))
        return false;
    reached->last = moment->step;
    return true;
}

Moment task_follow(const Lesson *lesson, const void *input, Arena *arena,
                   bool (*has_reached)(const void *state, const Moment *moment), const void *state)
{
    ReachedSteps reached = {has_reached, state, 0};
    trace_run(lesson->run, input, arena, (Watcher){.see = follow, .context = &reached});
    return trace_run_to(lesson->run, input, reached.last, (Poll){0}, arena).last;
}
