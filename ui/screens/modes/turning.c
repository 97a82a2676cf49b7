/* From slide to slide: each opens with the screen that it needs on top of the stage. */
#include "ui/screens/modes/modes.h"

#include "base/language.h"

void enter_mode(Stage *stage, Mode mode)
{
    stage->is_mode_due = false;
    if (mode == MODE_PLAY && stage_front(stage)->scene->lesson->game)
        play_push(stage, stage->explain_move);
    else if (mode == MODE_PLAY)
        feed_push(stage);
    else if (mode == MODE_TEST)
        test_push(stage);
    else if (mode == MODE_CHART)
        chart_push(stage);
    stage->is_running = false;
    stage->shows_note &= mode == MODE_WATCH || mode == MODE_CHART;
}

static void uncover(Stage *stage)
{
    while (stage->app->depth > stage->depth)
        app_pop(stage->app);
}

/* The other modes have little room, so the stage itself first shows a long note. */
static void begin_scene(Stage *stage)
{
    const Scene *scene = stage->runs[0].scene;
    stage->is_mode_due =
        scene->mode != MODE_WATCH && stage->shows_note && note_is_long(scene->note);
    if (!stage->is_mode_due)
        enter_mode(stage, scene->mode);
}

bool turn_to_slide(Stage *stage, size_t index, bool at_its_end)
{
    const Slide slide = lecture_slide(&stage->lecture, index);
    if (slide.scene != NO_SCENE && !stage_open_scene(stage, slide.scene, at_its_end))
        return false;
    uncover(stage);
    language_follow(slide.language);
    stage->slide = index;
    stage->text = (SlideState){.showing = at_its_end ? SIZE_MAX : 0};
    if (slide.scene != NO_SCENE) {
        const Playback *own = &stage->runs[0];
        if (at_its_end && own->scene->mode == MODE_WATCH &&
            !stops_hold(&own->scene->stops, own->scene->lesson, player_moment(&own->player),
                        own->player.last))
            stage_go_to_stop(stage, BACKWARD);
        stage_warn_of_doubts(stage);
        stage_brief_speaker(stage);
        begin_scene(stage);
        return true;
    }
    stage_end_comparison(stage);
    playback_close(&stage->runs[0]);
    text_slide_push(stage);
    return true;
}

bool turn_slide(Stage *stage, Action action)
{
    const size_t count = lecture_length(&stage->lecture);
    const bool is_forward = action == ACTION_NEXT_STOP || action == ACTION_NEXT_SCENE;
    const bool is_lecture = count > 1 || stage->lecture.deck.count > 0;
    if (is_forward ? stage->slide + 1 < count : stage->slide > 0)
        turn_to_slide(stage, is_forward ? stage->slide + 1 : stage->slide - 1,
                      action == ACTION_PREVIOUS_STOP);
    else if (is_lecture && is_forward)
        app_notify(stage->app, _("That is the end of the lecture."));
    else if (is_lecture)
        app_notify(stage->app, stage->lecture.deck.count > 0 ? _("This is the first slide.")
                                                             : _("This is the first scene."));
    return is_lecture;
}

static void jump(Stage *stage, size_t index)
{
    turn_to_slide(stage, index, false);
}

bool offer_overview(Stage *stage)
{
    stage->is_running = false;
    if (stage_offers(stage, ACTION_OVERVIEW))
        overview_push(stage, jump);
    return stage_offers(stage, ACTION_OVERVIEW);
}

/* Slides may have come or gone above it, so it is looked for by its title first. */
static size_t find_again(const Lecture *lecture, const char *title, size_t index)
{
    const size_t count = lecture_length(lecture);
    for (size_t distance = 0; title[0] && distance < count + index; distance++) {
        const size_t near[] = {index + distance, index - distance};
        for (size_t i = 0; i < COUNT_OF(near); i++)
            if (near[i] < count && strcmp(lecture_slide(lecture, near[i]).title, title) == 0)
                return near[i];
    }
    return min_size(index, count - 1);
}

/* Where its author has changed the step that it opens at, that is the one to see. */
static void resume(Stage *stage, const Stage *before)
{
    const Scene *scene = stage->runs[0].scene;
    const Scene *old = before->runs[0].scene ? &before->lecture.scenes[before->index] : NULL;
    stage->text.showing = before->text.showing;
    if (scene && old && scene->lesson == old->lesson && scene->step == old->step &&
        scene->mode == MODE_WATCH && !before->shows_note)
        stage_seek(stage, before->runs[0].player.current);
}

bool reload_if_saved(App *app, void *state)
{
    Stage *stage = state;
    Arena arena = {0};
    Lecture lecture;
    if (!stage_file_has_changed(stage))
        return false;
    if (!stage_read_again(stage, &arena, &lecture)) {
        arena_free(&arena);
        return true;
    }
    Stage before = *stage;
    *stage = (Stage){app,
                     lecture,
                     NEW(&arena, Variant *, lecture.count),
                     .depth = before.depth,
                     .explain_move = before.explain_move,
                     .stamp = before.stamp,
                     .runs[0].code = before.runs[0].code,
                     .speed = before.speed,
                     .is_zoomed = before.is_zoomed,
                     .is_outermost = before.is_outermost};
    stage->lecture_arena = arena;
    app_notify(app, _("The file has been read again."));
    const char *title = lecture_slide(&before.lecture, before.slide).title;
    if (!turn_to_slide(stage, find_again(&lecture, title, before.slide), false)) {
        stage_close(stage);
        *stage = before;
        return true;
    }
    resume(stage, &before);
    stage_name_misfits(stage);
    stage_close(&before);
    return true;
}
