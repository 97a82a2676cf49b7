/* algostep [WHAT] */
#include <unistd.h>

#include "ui/commands/command.h"
#include "ui/export/progress.h"

static bool show_progress(void *context, Step reached)
{
    progress_pass(context, reached);
    return true;
}

/* The screen is not open yet, so a long check reports on a line, and Ctrl-C cancels it. */
static bool load(const Invocation *invocation, Lecture *lecture, Error *error)
{
    Progress progress = {.terminal = isatty(STDERR_FILENO) ? stderr : NULL};
    Request request = invocation->request;
    request.poll = (Poll){show_progress, &progress};
    const bool ok = lecture_load_steps(&request, invocation->arena, lecture, error);
    progress_erase(&progress);
    return ok;
}

bool command_step(const Invocation *invocation, Error *error)
{
    if (!invocation->request.what)
        return interact(NULL, invocation->look, error);

    Lecture lecture;
    const char *step = invocation->options[OPTION_STEP];
    if (!load(invocation, &lecture, error) ||
        (step && !read_step(span_of(step), "--step", &lecture.scenes[0].step, error)))
        return false;

    if (step && lecture.scenes[0].step > 0)
        lecture.scenes[0].note = ""; /* it introduces the scene, and would hide the panels */

    if (!invocation_reclaim_keyboard(invocation, error))
        return false;
    return interact(&lecture, invocation->look, error);
}
