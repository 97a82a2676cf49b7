/* Opens the scenes of the stage, and the run that one is compared with. */
#include "ui/screens/stage/stage.h"

#include "base/language.h"
#include "engine/tutor.h"
#include "ui/screens/dialogs/dialogs.h"

Label stage_place(const Stage *stage)
{
    return lecture_place(&stage->lecture, stage->slide);
}

bool stage_offers(const Stage *stage, Action action)
{
    if (action == ACTION_NEXT_SCENE || action == ACTION_OVERVIEW)
        return lecture_length(&stage->lecture) > 1;
    const Playback *playback = &stage->runs[stage->front];
    const Lesson *lesson = playback->scene->lesson;
    switch (action) {
    case ACTION_PAN_MODE:
        return pan_is_possible(playback->pan);
    case ACTION_REVERT:
        return stage->variants[stage->index] != NULL;
    case ACTION_CODE:
        return lesson->listing != NULL;
    case ACTION_PLAY:
        return !stage->explains_move && (lesson->game || lesson->feed);
    case ACTION_EDIT:
    case ACTION_RANDOM:
    case ACTION_SAVE:
    case ACTION_TEST:
    case ACTION_WHY:
    case ACTION_COMPARE:
        return lesson->tutor != NULL; /* a judged dialogue has none */
    default:
        return true;
    }
}

Step stage_matching_step(const Stage *stage)
{
    const Player *player = &stage->runs[0].player;
    return player->current == player->last ? STEP_LAST : player->current;
}

void stage_end_comparison(Stage *stage)
{
    playback_close(&stage->runs[1]);
    arena_free(&stage->comparison_arena);
    stage->comparison = NULL;
    stage->is_side_by_side = false;
    stage->front = 0;
}

static bool open_rival(Stage *stage, const Comparison *comparison)
{
    if (!playback_open(&stage->runs[1], &comparison->rival, stage_matching_step(stage),
                       stage->app->poll))
        return false;
    stage->comparison = comparison;
    return true;
}

static bool compare_with(void *context, const char *changes, Error *error)
{
    Stage *stage = context;
    const Comparison *comparison;
    return comparison_prepare(stage->runs[0].scene, changes, stage->app->poll,
                              &stage->comparison_arena, &comparison, error) &&
           (open_rival(stage, comparison) || fail_cancelled(error));
}

void stage_compare(Stage *stage)
{
    const Scene *scene = stage->runs[0].scene;
    const Tutor *tutor = scene->lesson->tutor;
    const Label contrast = tutor->contrast ? tutor->contrast(scene->input) : label("seed=1");
    if (stage->comparison)
        stage->front = 1 - stage->front;
    else
        prompt_push(stage->app, _("Compare with a run that has these keys"),
                    scene->comparison ? scene->comparison->changes : contrast.text, compare_with,
                    stage);
}

void stage_warn_of_doubts(Stage *stage)
{
    const Scene *scene = stage->runs[0].scene;
    if (scene->warning && *scene->warning)
        app_notify(stage->app, _("Warning: %s"), scene->warning);
}

bool stage_open_scene(Stage *stage, size_t index, bool at_its_end)
{
    const Scene *scene =
        stage->variants[index] ? &stage->variants[index]->scene : &stage->lecture.scenes[index];
    at_its_end &= scene->mode == MODE_WATCH;
    if (!playback_open(&stage->runs[0], scene, at_its_end ? STEP_LAST : scene->step,
                       stage->app->poll))
        return false;
    stage->index = index;
    stage->shows_note = !at_its_end;
    stage->note = (NoteState){0};
    stage_end_comparison(stage);
    if (scene->comparison)
        open_rival(stage, scene->comparison);
    return true;
}

bool stage_replace_scene(Stage *stage, const Scene *scene, Step step)
{
    if (!playback_open(&stage->runs[0], scene, step, stage->app->poll))
        return false;
    stage_warn_of_doubts(stage);
    Arena arena = {0};
    const char *changes =
        stage->comparison ? span_copy(&arena, span_of(stage->comparison->changes)) : NULL;
    Error error;
    stage_end_comparison(stage);
    if (changes && !compare_with(stage, changes, &error))
        app_notify(stage->app, _("The comparison has ended: %s."), error.message);
    arena_free(&arena);
    stage->shows_note = false;
    return true;
}
