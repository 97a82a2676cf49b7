/* Asks for a name, and saves the open scene at its current step. */
#include "ui/screens/stage/stage.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "scene/saving.h"
#include "ui/screens/dialogs/dialogs.h"

static const char *path_meant(const char *typed, Arena *arena)
{
    const Span name = span_trim(span_of(typed));
    const bool is_at_home = strncmp(name.start, "~/", 2) == 0 && getenv("HOME");
    const bool has_ending =
        is_markdown(span_copy(arena, name)) ||
        (name.length >= 4 && span_is((Span){name.start + name.length - 4, 4}, ".ini"));
    Text path = text_new(arena);
    text_add(&path, "%s%s%s", is_at_home ? getenv("HOME") : "", span_copy(arena, name) + is_at_home,
             has_ending ? "" : ".ini");
    return path.chars;
}

static bool ask_again(const SavePlan *plan, Error *error)
{
    if (plan->kind == SAVE_OVER_FILE)
        return fail(error, _("there is already a file %s. Press Enter again to overwrite it"),
                    plan->path);
    if (plan->kind == SAVE_IN_PLACE)
        return fail(error,
                    _("this scene comes from %s. Press Enter again to change it there; the rest of "
                      "the file stays"),
                    plan->path);
    return fail(error,
                _("the file %s is a lecture. Press Enter again to add this as its last scene"),
                plan->path);
}

static bool save_as(void *context, const char *typed, Error *error)
{
    Stage *stage = context;
    const char *path = path_meant(typed, app_arena(stage->app));
    SavePlan plan;
    if (!save_plan(path, &stage->lecture, stage->index, app_arena(stage->app), &plan, error))
        return false;
    if (plan.kind != SAVE_NEW_FILE &&
        !(stage->path_to_overwrite && strcmp(path, stage->path_to_overwrite) == 0)) {
        stage->path_to_overwrite = path;
        return ask_again(&plan, error);
    }
    Scene scene = *stage->runs[0].scene;
    scene.step = stage->runs[0].player.current;
    scene.mode = stage->lecture.scenes[stage->index].mode;
    scene.language = stage->lecture.scenes[stage->index].language;
    scene.comparison = stage->comparison;
    const FileStamp seen = stage->stamp;
    const bool has_news = stage_file_has_changed(stage);
    stage->stamp = seen;
    if (!scene_save(&scene, stage->shows_note, &plan, stage->app->poll, error))
        return false;
    if (!has_news) /* all that the file holds is on the stage, so it need not be read again */
        stage_file_has_changed(stage);
    app_notify(stage->app, _("Saved. To open it: algostep %s"), path);
    return true;
}

void stage_ask_to_save(Stage *stage)
{
    stage->path_to_overwrite = NULL;
    const char *open = stage->lecture.path;
    const Label fresh = label("my-%s.ini", stage->runs[0].scene->lesson->name);
    prompt_push(
        stage->app,
        stage->runs[0].scene->chart ? _("Save this chart as") : _("Save this input and step as"),
        open && strcmp(open, path_meant(open, app_arena(stage->app))) == 0 ? open : fresh.text,
        save_as, stage);
}
