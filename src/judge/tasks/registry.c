/* The lessons that have a task. */
#include "base/language.h"
#include "judge/task.h"

extern const Task pumps_task, addition_task, guess_task, guess_limited_task, fibnim_task, ends_task,
    ends_parity_task, minimax_task, alphabeta_task, queens_task, tictactoe_task, pursuit_task;

static const Task *const tasks[] = {&pumps_task,         &addition_task,  &guess_task,
                                    &guess_limited_task, &fibnim_task,    &ends_task,
                                    &ends_parity_task,   &minimax_task,   &alphabeta_task,
                                    &queens_task,        &tictactoe_task, &pursuit_task};

const Task *task_of(const Lesson *lesson)
{
    for (size_t i = 0; i < COUNT_OF(tasks); i++)
        if (tasks[i]->lesson == lesson)
            return tasks[i];
    return NULL;
}

bool task_find(const Scene *scene, const Task **task, Arena *arena, Error *error)
{
    *task = task_of(scene->lesson);
    if (*task)
        return !(*task)->check || (*task)->check(scene->input, error);
    if (scene->lesson->exercise)
        return fail(error, _("%s has no task with calls; add --batch to judge its exercise file"),
                    scene->lesson->name);
    Text names = text_new(arena);
    for (size_t i = 0; i < COUNT_OF(tasks); i++)
        text_add(&names, "%s%s", i > 0 ? ", " : "", tasks[i]->lesson->name);
    return fail(error, _("%s has no task for a program; the judge takes %s"), scene->lesson->name,
                names.chars);
}
