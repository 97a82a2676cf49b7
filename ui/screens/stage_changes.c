/* Changing what the stage shows: editing, a random input, going back, comparing and saving. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "engine/tutor.h"
#include "scene/saving.h"
#include "ui/screens/editor.h"
#include "ui/screens/prompt.h"
#include "ui/screens/stage_state.h"

enum { MOST_SEED = 9999 }; /* short enough for a class to copy */

void stage_end_comparison(Stage *stage)
{
    show_close(&stage->shows[1]);
    arena_free(&stage->comparison_arena);
    stage->comparison = NULL;
    stage->is_side_by_side = false;
    stage->front = 0;
}

/* The step that corresponds in another run: the same one, unless this is the end. */
static Step like_step(const Player *player)
{
    return player->current == player->last ? STEP_LAST : player->current;
}

bool stage_compare(App *app, Stage *stage, const Comparison *comparison)
{
    if (!show_open(&stage->shows[1], &comparison->rival, like_step(&stage->shows[0].player),
                   app->poll))
        return false;
    stage->comparison = comparison;
    return true;
}

static bool compare_with(App *app, void *context, const char *changes, Error *error)
{
    Stage *stage = context;
    const Comparison *comparison;
    return comparison_prepare(stage->shows[0].scene, changes, app->poll, &stage->comparison_arena,
                              &comparison, error) &&
           (stage_compare(app, stage, comparison) || fail_cancelled(error));
}

static void compare(App *app, Stage *stage)
{
    const Scene *scene = stage->shows[0].scene;
    const Tutor *tutor = scene->lesson->tutor;
    const Label contrast = tutor->contrast ? tutor->contrast(scene->input) : label("seed=1");
    if (stage->comparison)
        stage->front = 1 - stage->front;
    else
        prompt_push(app, (Prompting){"Compare with a run that has these keys",
                                     scene->comparison ? scene->comparison->changes : contrast.text,
                                     compare_with, stage});
}

/* A comparison goes on with the new input, if its keys still make sense there. */
static bool show_scene(App *app, Stage *stage, const Scene *scene, Step step)
{
    if (!show_open(&stage->shows[0], scene, step, app->poll))
        return false;
    Arena arena = {0};
    const char *changes =
        stage->comparison ? span_copy(&arena, span_of(stage->comparison->changes)) : NULL;
    Error error;
    stage_end_comparison(stage);
    if (changes && !compare_with(app, stage, changes, &error))
        app_notify(app, "The comparison has ended: %s.", error.message);
    arena_free(&arena);
    stage->shows_note = false;
    return true;
}

static bool vary(App *app, Stage *stage, const Settings *changes, const char *title, Step step,
                 Error *error)
{
    Arena arena = {0};
    Variant *variant = NEW(&arena, Variant, 1);
    variant->left_at = stage->shows[0].player.current;
    if (!scene_vary(stage->shows[0].scene, changes, app->poll, &arena, &variant->scene, error) ||
        !(show_scene(app, stage, &variant->scene, step) || fail_cancelled(error))) {
        arena_free(&arena);
        return false;
    }
    variant->scene.title = span_copy(&arena, span_of(title));
    variant->arena = arena;
    variant->earlier = stage->variants[stage->index];
    stage->variants[stage->index] = variant;
    return true;
}

/* The run stays at its step, so that the effect of a small change is seen at once. */
static bool accept_edit(App *app, void *context, const Settings *changes, Error *error)
{
    Stage *stage = context;
    return vary(app, stage, changes, "your input", like_step(&stage->shows[0].player), error);
}

static void randomise(App *app, Stage *stage)
{
    Arena arena = {0};
    Settings changes = {.arena = &arena};
    const Label seed = label_number(random_between(&app->random, 1, MOST_SEED));
    settings_add(&changes, (Setting){"seed", seed.text, .rank = RANK_USER});
    Error error;
    if (!vary(app, stage, &changes, label("seed=%s", seed.text).text, 0, &error))
        app_notify(app, "No random input: %s.", error.message);
    arena_free(&arena);
}

static void forget_newest(Variant **newest)
{
    Arena arena = (*newest)->arena;
    *newest = (*newest)->earlier;
    arena_free(&arena);
}

void stage_forget_variants(Stage *stage)
{
    for (size_t i = 0; i < stage->lecture->count; i++)
        while (stage->variants[i])
            forget_newest(&stage->variants[i]);
}

static void revert(App *app, Stage *stage)
{
    Variant **newest = &stage->variants[stage->index];
    const Variant *earlier = (*newest)->earlier;
    if (show_scene(app, stage, earlier ? &earlier->scene : &stage->lecture->scenes[stage->index],
                   (*newest)->left_at))
        forget_newest(newest);
}

static const char *path_meant(const char *typed, Arena *arena)
{
    const Span name = span_trim(span_of(typed));
    const bool is_at_home = strncmp(name.start, "~/", 2) == 0 && getenv("HOME");
    const bool has_ending =
        name.length >= 4 && span_is((Span){name.start + name.length - 4, 4}, ".ini");
    Text path = text_new(arena);
    text_add(&path, "%s%s%s", is_at_home ? getenv("HOME") : "", span_copy(arena, name) + is_at_home,
             has_ending ? "" : ".ini");
    return path.chars;
}

static bool save_as(App *app, void *context, const char *typed, Error *error)
{
    Stage *stage = context;
    const char *path = path_meant(typed, app_arena(app));
    if (access(path, F_OK) == 0 && !(stage->doomed && strcmp(path, stage->doomed) == 0)) {
        stage->doomed = path;
        return fail(error, "there is already a file %s. Press Enter again to overwrite it", path);
    }
    Scene scene = *stage->shows[0].scene;
    scene.step = stage->shows[0].player.current;
    scene.comparison = stage->comparison;
    if (!scene_save(&scene, stage->shows_note, path, app->poll, error))
        return false;
    app_notify(app, "Saved. To open it: algostep %s", path);
    return true;
}

bool stage_change(App *app, Stage *stage, Action action)
{
    const Scene *scene = stage->shows[0].scene;
    if (!stage_offers(stage, action))
        return false;
    if (action == ACTION_EDIT) {
        editor_push(app, (Editing){scene, accept_edit, stage});
    } else if (action == ACTION_RANDOM) {
        randomise(app, stage);
    } else if (action == ACTION_REVERT) {
        revert(app, stage);
    } else if (action == ACTION_COMPARE) {
        compare(app, stage);
    } else if (action == ACTION_SAVE) {
        stage->doomed = NULL;
        prompt_push(app, (Prompting){"Save this input and step as",
                                     label("my-%s.ini", scene->lesson->name).text, save_as, stage});
    } else {
        return false;
    }
    stage->is_running = false;
    return true;
}
