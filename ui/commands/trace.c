/* algostep trace */
#include "base/language.h"
#include "ui/canvas/ascii.h"
#include "ui/commands/commands.h"

typedef struct {
    const Scene *scene;
    bool is_ascii;
    Text narration, line;
} Narrator;

static bool print_step(void *context, const Moment *moment)
{
    Narrator *narrator = context;
    text_clear(&narrator->narration);
    text_clear(&narrator->line);
    scene_narrate(narrator->scene, moment, &narrator->narration);
    text_add_printable(&narrator->line, narrator->narration.chars, narrator->is_ascii);
    return printf("%" PRId64 "  %s\n", moment->step, narrator->line.chars) > 0;
}

static bool run_trace(const Invocation *invocation, Error *error)
{
    Lecture lecture;
    if (!invocation_load(invocation, true, &lecture, error))
        return false;
    progress_give_way(invocation->progress);
    for (size_t i = 0; i < lecture.count && !ferror(stdout); i++) {
        const Scene *scene = &lecture.scenes[i];
        Arena arena = {0};
        language_follow(scene->language);
        Narrator narrator = {scene, invocation->look.is_ascii, text_new(&arena), text_new(&arena)};
        if (lecture.count > 1)
            add_scene_heading(&narrator.line, &lecture, i);
        invocation_print(invocation, stdout, narrator.line.chars);
        trace_run(
            scene->lesson->run, scene->input, &arena,
            (Watcher){.see = print_step, .context = &narrator, .poll = invocation->request.poll});
        arena_free(&arena);
    }
    return true;
}

const Command trace_command = {
    .name = "trace",
    .arguments = N_("WHAT [KEY=VALUE...]"),
    .help = N_("print the narration, a line a step"),
    .needs_what = true,
    .run = run_trace,
};
