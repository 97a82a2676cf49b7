/* say 14 = ...: the lecturer's own sentence for a step. */
#include "scene/scene.h"

#include <string.h>

#include "base/language.h"

/* So many still fit under the picture on the smallest screen. */
enum { MOST_COLUMNS = 280 };

static bool find_last_step(const Scene *scene, Poll poll, Step *step, Error *error)
{
    if (scene->lesson->can_step && !scene->lesson->can_step(scene->input, error))
        return false;
    Arena arena = {0};
    const Outcome outcome =
        trace_run(scene->lesson->run, scene->input, &arena, (Watcher){.poll = poll});
    arena_free(&arena);
    *step = outcome.last.step;
    return outcome.end == PASS_FINISHED || fail_cancelled(error);
}

bool saying_read(const Scene *scene, const Setting *setting, Poll poll, Arena *arena,
                 Saying *saying, Error *error)
{
    char *words = span_copy(arena, span_of(setting->value));
    for (char *at = words; *at; at++)
        if (is_space(*at))
            *at = ' ';
    *saying = (Saying){.words = words};
    const Span step = span_trim(span_of(setting->key + strlen("say")));
    if (step.length == 0)
        return fail(error, _("say needs a step, as in \"say 14 = Here is the cut.\""));
    if (text_columns(words) > MOST_COLUMNS)
        return fail(error,
                    PLURAL("%s cannot have over %d character; a slide has room for more",
                           "%s cannot have over %d characters; a slide has room for more",
                           MOST_COLUMNS),
                    setting->key, MOST_COLUMNS);
    return read_step(step, "say", &saying->step, error) &&
           (saying->step != STEP_LAST || find_last_step(scene, poll, &saying->step, error));
}

void scene_narrate(const Scene *scene, const Moment *moment, Text *text)
{
    const char *words = "";
    for (size_t i = 0; i < scene->saying_count; i++)
        if (scene->sayings[i].step == moment->step)
            words = scene->sayings[i].words;
    if (words[0])
        text_say(text, "%s", words);
    else
        scene->lesson->narrate(moment, text);
}
