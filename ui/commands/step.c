/* algostep [WHAT] */
#include "ui/commands/commands.h"

#include <string.h>

#include "base/language.h"
#include "base/safe_file.h"

static bool run_step(const Invocation *invocation, Error *error)
{
    if (!invocation->request.what)
        return interact(NULL, invocation->look, error);

    Lecture lecture;
    const char *step = invocation->options[OPTION_STEP];
    const char *notes = invocation->options[OPTION_NOTES];
    Invocation loading = *invocation;
    loading.request.may_lack_scenes = !step;
    if (!invocation_load(&loading, true, &lecture, error) ||
        (step && !read_step(span_of(step), "--step", &lecture.scenes[0].step, error)))
        return false;

    if (step && lecture.scenes[0].step > 0)
        lecture.scenes[0].note = ""; /* it introduces the scene, and would hide the panels */

    if (notes && (strcmp(notes, "-") == 0 || (lecture.path && is_same_file(notes, lecture.path))))
        return fail(error, _("--notes needs a file or a terminal of its own"));

    progress_erase(invocation->progress);
    return invocation_reclaim_keyboard(invocation, error) &&
           (notes ? interact_with_notes(&lecture, invocation->look, notes, error)
                  : interact(&lecture, invocation->look, error));
}

const Command step_command = {
    .arguments = N_("WHAT [KEY=VALUE...]"),
    .help = N_("step through it"),
    .options = TAKES(OPTION_STEP) | TAKES(OPTION_NOTES),
    .run = run_step,
};
