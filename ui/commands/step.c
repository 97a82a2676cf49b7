/* algostep [WHAT] */
#include "ui/commands/commands.h"

static bool run_step(const Invocation *invocation, Error *error)
{
    if (!invocation->request.what)
        return interact(NULL, invocation->look, error);

    Lecture lecture;
    const char *step = invocation->options[OPTION_STEP];
    if (!invocation_load(invocation, true, &lecture, error) ||
        (step && !read_step(span_of(step), "--step", &lecture.scenes[0].step, error)))
        return false;

    if (step && lecture.scenes[0].step > 0)
        lecture.scenes[0].note = ""; /* it introduces the scene, and would hide the panels */

    progress_erase(invocation->progress);
    return invocation_reclaim_keyboard(invocation, error) &&
           interact(&lecture, invocation->look, error);
}

const Command step_command = {NULL,  "WHAT [KEY=VALUE...]", "step through it", TAKES(OPTION_STEP),
                              false, .run = run_step};
