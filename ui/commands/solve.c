/* algostep solve */
#include "base/language.h"
#include "ui/commands/commands.h"

static void write_result(const Invocation *invocation, const Scene *scene, const Moment *end,
                         Text *text, Text *hint)
{
    const Lesson *lesson = scene->lesson;
    if (invocation->options[OPTION_BRIEF]) {
        lesson_answer_briefly(lesson, end, text, hint);
        return;
    }
    Result result =
        result_begin(text, invocation->options[OPTION_JSON] ? RESULT_JSON : RESULT_LINES);
    lesson->report(end, &result);
    result_end(&result);
}

static bool run_solve(const Invocation *invocation, Error *error)
{
    const bool is_json = invocation->options[OPTION_JSON];
    const bool is_brief = invocation->options[OPTION_BRIEF];
    if (is_json && is_brief)
        return fail(error, _("--json and --brief exclude each other; keep one of them"));
    Lecture lecture;
    if (!invocation_load(invocation, false, &lecture, error))
        return false;

    for (size_t i = 0; i < lecture.count && !ferror(stdout); i++) {
        const Scene *scene = &lecture.scenes[i];
        Arena arena = {0};
        Text text = text_new(&arena);
        Text hint = text_new(&arena);
        if (lecture.count > 1 && !is_json && !is_brief)
            add_scene_heading(&text, &lecture, i);
        const Moment end =
            lesson_solve(scene->lesson, scene->input, invocation->request.poll, &arena);
        write_result(invocation, scene, &end, &text, &hint);

        progress_erase(invocation->progress);
        /* A result is data: a name in it must not turn into question marks. */
        fputs(text.chars, stdout);
        if (hint.length > 0)
            invocation_tell(invocation, "%s", hint.chars);
        arena_free(&arena);
    }
    return true;
}

const Command solve_command = {
    .name = "solve",
    .arguments = N_("WHAT [KEY=VALUE...]"),
    .help = N_("print the result"),
    .options = TAKES(OPTION_JSON) | TAKES(OPTION_BRIEF),
    .needs_what = true,
    .run = run_solve,
};
