#include "ui/screens/help.h"
#include "ui/screens/play.h"
#include "ui/screens/stage_state.h"
#include "ui/screens/test.h"
#include "ui/screens/why.h"

enum { CODE_SCROLL = 4 }; /* lines a press */

static const Scene *stage_scene(const Stage *stage, size_t index)
{
    return stage->variants[index] ? &stage->variants[index]->scene : &stage->lecture->scenes[index];
}

Label stage_place(const Stage *stage)
{
    const size_t count = stage->lecture->count;
    return count > 1 ? label("scene %zu/%zu", stage->index + 1, count) : (Label){""};
}

static void enter_mode(App *app, Stage *stage, Mode mode)
{
    const Scene *scene = stage_front(stage)->scene;
    const Cue cue = {stage_place(stage), stage->shows_note};
    stage->is_running = false;
    stage->shows_note &= mode == MODE_WATCH;
    if (mode == MODE_PLAY)
        (scene->lesson->game ? play_push : feed_push)(app, scene, cue);
    else if (mode == MODE_TEST)
        test_push(app, stage_front(stage), cue);
}

static bool open_scene(App *app, Stage *stage, size_t index, bool at_its_end)
{
    const Scene *scene = stage_scene(stage, index);
    at_its_end &= scene->mode == MODE_WATCH;
    if (!show_open(&stage->shows[0], scene, at_its_end ? STEP_LAST : scene->step, app->poll))
        return false;
    stage->index = index;
    stage->shows_note = !at_its_end;
    stage_end_comparison(stage);
    if (scene->comparison)
        stage_compare(app, stage, scene->comparison);
    enter_mode(app, stage, scene->mode);
    return true;
}

static bool stage_has_scene(const Stage *stage, Direction direction)
{
    return direction == FORWARD ? stage->index + 1 < stage->lecture->count : stage->index > 0;
}

void stage_change_scene(App *app, Stage *stage, Direction direction, bool to_its_end)
{
    if (stage_has_scene(stage, direction))
        open_scene(app, stage, direction == FORWARD ? stage->index + 1 : stage->index - 1,
                   to_its_end);
    else if (stage->lecture->count > 1)
        app_notify(app, direction == FORWARD ? "That is the end of the lecture."
                                             : "This is the first scene.");
}

static bool pan(Stage *stage, Action action)
{
    static const Action by_plain_arrow[ACTION_COUNT] = {
        [ACTION_BACK] = ACTION_PAN_LEFT,
        [ACTION_FORWARD] = ACTION_PAN_RIGHT,
        [ACTION_PREVIOUS_EVENT] = ACTION_PAN_UP,
        [ACTION_NEXT_EVENT] = ACTION_PAN_DOWN,
    };
    Pan *pan = stage_front(stage)->pan;
    return pan_act(pan, action) || (stage->is_panning && pan_act(pan, by_plain_arrow[action]));
}

/* One thing at a time, the latest first. */
static void close_something(App *app, Stage *stage)
{
    if (stage->is_running)
        stage->is_running = false;
    else if (stage->is_zoomed)
        stage->is_zoomed = false;
    else if (stage->shows_note && stage->shows[0].scene->note[0])
        stage->shows_note = false;
    else if (stage->comparison)
        stage_end_comparison(stage);
    else if (stage->is_aside)
        app_pop(app);
}

static bool open_activity(App *app, Stage *stage, Action action)
{
    if (!stage_offers(stage, action))
        return false;
    stage->shows_note = false;
    if (action == ACTION_WHY)
        why_push(app, stage_front(stage));
    else
        enter_mode(app, stage, action == ACTION_PLAY ? MODE_PLAY : MODE_TEST);
    stage->is_running = false;
    return true;
}

/* Both runs of a comparison are shown in the same detail. */
static bool change_code(Stage *stage, Action action)
{
    CodeChoice *code = &stage_front(stage)->code;
    if (action != ACTION_CODE) {
        code->scroll += action == ACTION_CODE_UP ? -CODE_SCROLL : CODE_SCROLL;
        return code->is_cut;
    }
    if (!stage_offers(stage, action))
        return false;
    code_choose_next(code);
    stage->shows[1 - stage->front].code = *code;
    stage->shows_note = stage->is_zoomed = false;
    return true;
}

static bool act(App *app, void *state, Action action)
{
    Stage *stage = state;
    if (pan(stage, action))
        return true;
    const bool was_panning = stage->is_panning;
    stage->is_panning = false;

    switch (action) {
    case ACTION_PAN_MODE:
        stage->is_panning = !was_panning && stage_offers(stage, action);
        if (!stage_offers(stage, action))
            app_notify(app, "The whole picture is on the screen; there is nothing to pan to.");
        return true;
    case ACTION_ZOOM:
        stage->is_zoomed = !stage->is_zoomed;
        return true;
    case ACTION_CODE:
    case ACTION_CODE_UP:
    case ACTION_CODE_DOWN:
        return change_code(stage, action);
    case ACTION_NEXT_SCENE:
    case ACTION_PREVIOUS_SCENE:
        stage_change_scene(app, stage, action == ACTION_NEXT_SCENE ? FORWARD : BACKWARD, false);
        return stage->lecture->count > 1;
    case ACTION_PLAY:
    case ACTION_TEST:
    case ACTION_WHY:
        return open_activity(app, stage, action);
    case ACTION_HELP:
        help_push(app, stage_front(stage)->scene->lesson);
        return true;
    case ACTION_CLOSE:
        if (!was_panning)
            close_something(app, stage);
        return true;
    case ACTION_REASON:
    case ACTION_QUIT:
        if (action == ACTION_REASON && !stage->is_aside)
            return false;
        app_pop(app);
        return true;
    default:
        return stage_move(app, stage, action) || stage_change(app, stage, action);
    }
}

static void close_stage(void *state)
{
    Stage *stage = state;
    stage_end_comparison(stage);
    show_close(&stage->shows[0]);
    stage_forget_variants(stage);
}

static Stage *push(App *app, const Lecture *lecture)
{
    static const ScreenType type = {stage_draw, stage_hints, stage_offers, stage_take,
                                    act,        stage_delay, stage_tick,   .close = close_stage};
    Stage *stage = app_push(app, &type, sizeof *stage);
    *stage = (Stage){lecture, NEW(app_arena(app), Variant *, lecture->count), .speed = FIRST_SPEED,
                     .is_outermost = app->depth == 1};
    if (open_scene(app, stage, 0, false))
        return stage;
    app_pop(app);
    return NULL;
}

void stage_push(App *app, const Lecture *lecture)
{
    push(app, lecture);
}

typedef struct {
    Subject subject;
    Kinds kinds;
} Landing;

static bool is_landing(const void *context, const Moment *moment)
{
    const Landing *landing = context;
    return (landing->subject == NO_SUBJECT || moment->subject == landing->subject) &&
           (!landing->kinds || landing->kinds & AT(moment->kind));
}

void stage_push_aside(App *app, const Lecture *lecture, Subject subject, Kinds kinds)
{
    Stage *stage = push(app, lecture);
    if (!stage)
        return;
    stage->is_aside = true;
    Player *player = &stage->shows[0].player;
    const Sought sought = {is_landing, &(Landing){subject, kinds}};
    Step found;
    if ((subject != NO_SUBJECT || kinds) &&
        player_find(player, FORWARD, sought, &found) == LOOKUP_FOUND)
        player_seek(player, found);
}

bool stage_act_from_above(App *app, Action action)
{
    Stage *stage = app->screens[app->depth - 2].state;
    const bool is_forward = action == ACTION_NEXT_STOP || action == ACTION_NEXT_SCENE;
    if (action == ACTION_CLOSE || action == ACTION_QUIT) {
        app_pop(app);
        return true;
    }
    if (!is_forward && action != ACTION_PREVIOUS_STOP && action != ACTION_PREVIOUS_SCENE)
        return false;
    if (stage_has_scene(stage, is_forward ? FORWARD : BACKWARD))
        app_pop(app);
    stage_change_scene(app, stage, is_forward ? FORWARD : BACKWARD, action == ACTION_PREVIOUS_STOP);
    return stage->lecture->count > 1;
}
