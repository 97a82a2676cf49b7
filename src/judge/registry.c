/* The lessons that have a task. */
#include "judge/task.h"

extern const Task pumps_task, addition_task, guess_task, guess_limited_task, fibnim_task, ends_task,
    ends_parity_task;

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
