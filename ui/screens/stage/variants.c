/* The user's own inputs for the open scene, each on top of the one before. */
#include "base/language.h"
#include "ui/screens/stage/stage.h"

enum { MOST_SEED = 9999 }; /* short enough for a class to copy */

bool stage_vary(Stage *stage, const Settings *changes, const char *title, Step step, Error *error)
{
    Arena arena = {0};
    Variant *variant = NEW(&arena, Variant, 1);
    variant->left_at = stage->runs[0].player.current;
    if (!scene_vary(stage->runs[0].scene, changes, stage->app->poll, &arena, &variant->scene,
                    error) ||
        !(stage_replace_scene(stage, &variant->scene, step) || fail_cancelled(error))) {
        arena_free(&arena);
        return false;
    }
    variant->scene.title = span_copy(&arena, span_of(title));
    variant->arena = arena;
    variant->earlier = stage->variants[stage->index];
    stage->variants[stage->index] = variant;
    return true;
}

void stage_randomise(Stage *stage)
{
    Arena arena = {0};
    Settings changes = {.arena = &arena};
    const Label seed = label_number(random_between(&stage->app->random, 1, MOST_SEED));
    settings_add(&changes, (Setting){"seed", seed.text, .rank = RANK_USER});
    Error error;
    if (!stage_vary(stage, &changes, label("seed=%s", seed.text).text, 0, &error))
        app_notify(stage->app, _("No random input: %s."), error.message);
    arena_free(&arena);
}

static void forget_newest(Variant **newest)
{
    Arena arena = (*newest)->arena;
    *newest = (*newest)->earlier;
    arena_free(&arena);
}

void stage_close(Stage *stage)
{
    stage_end_comparison(stage);
    playback_close(&stage->runs[0]);
    for (size_t i = 0; i < stage->lecture.count; i++)
        while (stage->variants[i])
            forget_newest(&stage->variants[i]);
    arena_free(&stage->lecture_arena);
}

void stage_revert(Stage *stage)
{
    Variant **newest = &stage->variants[stage->index];
    const Variant *earlier = (*newest)->earlier;
    if (stage_replace_scene(stage, earlier ? &earlier->scene : &stage->lecture.scenes[stage->index],
                            (*newest)->left_at))
        forget_newest(newest);
}
