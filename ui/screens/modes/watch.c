/* The screen on which a lecture's scenes are stepped through. The other modes open on top of it. */
#include "base/language.h"
#include "ui/screens/dialogs/dialogs.h"
#include "ui/screens/modes/modes.h"

enum { CODE_SCROLL = 4 }; /* lines a press */

static bool shows_reason(const void *context, const Moment *moment)
{
    const Reasoning *reasoning = context;
    return (reasoning->subject == NO_SUBJECT || moment->subject == reasoning->subject) &&
           (!reasoning->kinds || reasoning->kinds & AT(moment->kind));
}

static void explain_move(App *app, Scene *scene, const Reasoning *reasoning)
{
    scene->language = language_code();
    Stage *stage = watch_push(app, &(Lecture){scene, 1, .title = ""});
    if (!stage)
        return;
    stage->explains_move = true;
    Player *player = &stage->runs[0].player;
    Step found;
    if ((reasoning->subject != NO_SUBJECT || reasoning->kinds) &&
        player_find(player, FORWARD, (Sought){shows_reason, reasoning}, &found) == LOOKUP_FOUND)
        player_seek(player, found);
}

static void click_on(Stage *stage, Action action)
{
    const Direction direction = action == ACTION_NEXT_STOP ? FORWARD : BACKWARD;
    const Step left = stage->runs[0].player.current;
    const bool has_shown_note = stage->shows_note;
    const bool is_own_run = stage->front == 0 || stage->is_side_by_side;
    if (stage_turn_note(stage, direction))
        return;
    if (direction == FORWARD &&
        (stage->is_mode_due || (has_shown_note && note_is_long(stage->runs[0].scene->note)))) {
        stage->shows_note = false; /* it has hidden the picture */
        enter_mode(stage, stage->is_mode_due ? stage->runs[0].scene->mode : MODE_WATCH);
        return;
    }
    const bool has_moved = !stage->is_mode_due && stage_go_to_stop(stage, direction);
    if (direction == BACKWARD && is_own_run && stage_recall_note(stage, left, has_shown_note))
        return;
    if (has_moved)
        return;
    stage->shows_note = has_shown_note && direction == BACKWARD;
    turn_slide(stage, action);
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
static void close_something(Stage *stage)
{
    if (stage->is_running)
        stage->is_running = false;
    else if (stage->is_zoomed)
        stage->is_zoomed = false;
    else if (stage->shows_note && stage->runs[0].scene->note[0])
        stage->shows_note = false;
    else if (stage->comparison)
        stage_end_comparison(stage);
    else if (stage->explains_move)
        app_pop(stage->app);
}

static void ask_why(Stage *stage)
{
    Playback *front = stage_front(stage);
    why_push(stage->app, front, player_moment(&front->player)->subject);
}

/* Each of these stops the running. False for any other action, and for one that is not on offer. */
static bool start_activity(Stage *stage, Action action)
{
    static void (*const starts[ACTION_COUNT])(Stage *) = {
        [ACTION_WHY] = ask_why,
        [ACTION_EDIT] = editor_push,
        [ACTION_RANDOM] = stage_randomise,
        [ACTION_REVERT] = stage_revert,
        [ACTION_COMPARE] = stage_compare,
        [ACTION_SAVE] = stage_ask_to_save,
    };
    const bool is_mode = action == ACTION_PLAY || action == ACTION_TEST;
    if (!(is_mode || starts[action]) || !stage_offers(stage, action))
        return false;
    stage->shows_note &= !is_mode && action != ACTION_WHY;
    if (is_mode)
        enter_mode(stage, action == ACTION_PLAY ? MODE_PLAY : MODE_TEST);
    else
        starts[action](stage);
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
    stage->runs[1 - stage->front].code = *code;
    stage->shows_note = stage->is_zoomed = false;
    return true;
}

static bool act(App *app, void *state, Action action)
{
    Stage *stage = state;
    if (pan(stage, action))
        return true;
    if (stage->is_mode_due && (action == ACTION_FORWARD || action == ACTION_CONFIRM ||
                               action == ACTION_RUN || action == ACTION_CLOSE))
        action = ACTION_NEXT_STOP;
    const bool was_panning = stage->is_panning;
    stage->is_panning = false;

    switch (action) {
    case ACTION_PAN_MODE:
        stage->is_panning = !was_panning && stage_offers(stage, action);
        if (!stage_offers(stage, action))
            app_notify(app, _("The whole picture is on the screen; there is nothing to pan to."));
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
        return turn_slide(stage, action);
    case ACTION_OVERVIEW:
        return offer_overview(stage);
    case ACTION_NEXT_STOP:
    case ACTION_PREVIOUS_STOP:
        click_on(stage, action);
        return true;
    case ACTION_HELP:
        help_push(app, stage_front(stage)->scene);
        return true;
    case ACTION_CLOSE:
        if (!was_panning)
            close_something(stage);
        return true;
    case ACTION_REASON:
    case ACTION_QUIT:
        if (action == ACTION_REASON && !stage->explains_move)
            return false;
        app_pop(app);
        return true;
    default:
        return stage_move(stage, action) || start_activity(stage, action);
    }
}

static Action click(void *state, Click click)
{
    Stage *stage = state;
    if (stage_click_timeline(stage, click.at) || click.subject == NO_SUBJECT ||
        !stage_offers(stage, ACTION_WHY))
        return ACTION_NONE;
    if (stage->is_side_by_side)
        stage->front = click.at.x >= stage->app->size.width / 2;
    stage->is_running = stage->shows_note = false;
    why_push(stage->app, stage_front(stage), click.subject);
    return ACTION_NONE;
}

/* The keys that mean the same in every mode. */
static bool act_when_covered(App *app, void *state, Action action)
{
    if (action == ACTION_NEXT_STOP || action == ACTION_PREVIOUS_STOP ||
        action == ACTION_NEXT_SCENE || action == ACTION_PREVIOUS_SCENE)
        return turn_slide(state, action);
    if (action == ACTION_OVERVIEW)
        return offer_overview(state);
    if (action == ACTION_HELP)
        help_push(app, stage_front(state)->scene);
    else if (action == ACTION_CLOSE || action == ACTION_QUIT)
        app_pop(app);
    else
        return false;
    return true;
}

static void close_stage(void *state)
{
    stage_close(state);
}

Stage *watch_push(App *app, const Lecture *lecture)
{
    static const ScreenType type = {stage_draw,       stage_hints, .act = act,
                                    act_when_covered, stage_delay, stage_tick,
                                    close_stage,      click,       .refresh = reload_if_saved};
    Stage *stage = app_push(app, &type, sizeof *stage);
    *stage = (Stage){app,
                     *lecture,
                     NEW(app_arena(app), Variant *, lecture->count),
                     .depth = app->depth,
                     .explain_move = explain_move,
                     .is_outermost = app->depth == 1};
    stage_file_has_changed(stage);
    if (!turn_to_slide(stage, 0, false)) {
        app_pop(app);
        return NULL;
    }
    stage_name_misfits(stage);
    return stage;
}
