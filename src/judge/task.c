#include "judge/task.h"

static const Task *const tasks[] = {&pumps_task,         &addition_task, &guess_task,
                                    &guess_limited_task, &fibnim_task,   &ends_task,
                                    &ends_parity_task};

bool task_find(const Lesson *lesson, const Task **task, Arena *arena, Error *error)
{
    Text names = text_new(arena);
    for (size_t i = 0; i < COUNT_OF(tasks); i++) {
        *task = tasks[i];
        if (tasks[i]->lesson == lesson)
            return true;
        text_add_separator(&names, i, COUNT_OF(tasks), "and");
        text_add(&names, "%s", tasks[i]->lesson->name);
    }
    return fail(error, "%s has no task for a program; the judge takes %s", lesson->name,
                names.chars);
}

void task_list_calls(const Task *task, Text *text)
{
    size_t count = 0;
    while (task->calls[count].usage)
        count++;
    for (size_t i = 0; i < count; i++) {
        text_add_separator(text, i, count, "and");
        text_add(text, "%s", task->calls[i].usage);
    }
}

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
} Following;

static bool follow(void *context, const Moment *moment)
{
    Following *following = context;
    if (!following->has_reached(following->state, moment))
        return false;
    following->last = moment->step;
    return true;
}

static bool stop(void *context, const Moment *moment)
{
    (void)context;
    (void)moment;
    return false;
}

Moment task_follow(const Lesson *lesson, const void *input, Arena *arena,
                   bool (*has_reached)(const void *state, const Moment *moment), const void *state)
{
    Following following = {has_reached, state, 0};
    trace_run(lesson->run, input, arena, (Watcher){.see = follow, .context = &following});
    return trace_run(lesson->run, input, arena, (Watcher){following.last, .see = stop}).last;
}
