/* Playing an online lesson: the user types an item, and the algorithm's answer runs by itself. */
#include "ui/screens/modes/modes.h"

#include "activity/activity.h"
#include "base/language.h"
#include "ui/canvas/writing.h"
#include "ui/screens/dialogs/dialogs.h"

enum { STEP_MS = 1100 };

typedef struct {
    const Scene *base;
    Arena *arena;
    const char **items;
    size_t count;
    const char *stand_in; /* for step 0 before any item, since no input may be empty */

    Arena scene_arena; /* of the scene on show */
    Playback playback;
    Step pause; /* where the algorithm waits for the next item, or has ended */
    bool is_running, has_ended;
    Label place;
    bool shows_note;

    Chooser chooser;
    Text remark; /* a hint, or why an item was refused */
    Role remark_role;
} Feeder;

/* Shows the run on the first `count` items, at its pause. A failure changes nothing. */
static bool show_items(App *app, Feeder *feeder, size_t count, Error *error)
{
    Arena arena = {0};
    Playback playback = {0};
    Scene *scene = NEW(&arena, Scene, 1);
    const char *const *items = count > 0 ? feeder->items : &feeder->stand_in;
    const bool is_open =
        feeding_scene(feeder->base, items, max_size(count, 1), &arena, scene, error) &&
        ((playback_open(&playback, scene, 0, app->poll) &&
          (count == 0 || feeding_seek_pause(&playback.player))) ||
         fail_cancelled(error));
    playback_close(is_open ? &feeder->playback : &playback);
    arena_free(is_open ? &feeder->scene_arena : &arena);
    if (!is_open)
        return false;

    scene->title = feeder->place.text[0] ? feeder->base->title : C_("title", "play");
    feeder->scene_arena = arena;
    feeder->playback = playback;
    feeder->count = count;
    feeder->pause = playback.player.current;
    feeder->is_running = feeder->has_ended = false;
    chooser_offer(&feeder->chooser, NULL, 0);
    return true;
}

static void run_from(Feeder *feeder, Step step)
{
    player_seek(&feeder->playback.player, min_int64(step, feeder->pause));
    feeder->is_running = step < feeder->pause;
}

static void add_item(App *app, Feeder *feeder)
{
    const Step answered = feeder->pause;
    size_t count = feeder->count;
    Error error;
    APPEND(feeder->arena, feeder->items, count,
           span_copy(feeder->arena, span_of(chooser_answer(&feeder->chooser))));
    if (show_items(app, feeder, count, &error)) {
        run_from(feeder, answered + 1);
    } else {
        text_add_sentence(&feeder->remark, error.message);
        feeder->remark_role = ROLE_BAD;
        chooser_suggest(&feeder->chooser, chooser_answer(&feeder->chooser));
    }
}

/* On an empty line Enter first hurries the answer, then ends the input, then starts again. */
static void confirm(App *app, Feeder *feeder)
{
    Player *player = &feeder->playback.player;
    Error error;
    if (chooser_is_typing(&feeder->chooser)) {
        add_item(app, feeder);
    } else if (player->current < feeder->pause) {
        run_from(feeder, feeder->pause);
    } else if (feeder->has_ended) {
        show_items(app, feeder, 0, &error);
    } else if (feeder->count > 0) {
        feeder->has_ended = true;
        feeder->pause = player->last;
        run_from(feeder, player->current + 1);
    }
}

static void give_hint(Feeder *feeder)
{
    Label item = {""};
    run_from(feeder, feeder->pause);
    feeder->base->lesson->feed->suggest(player_moment(&feeder->playback.player), &item,
                                        &feeder->remark);
    feeder->remark_role = ROLE_GOOD;
    chooser_suggest(&feeder->chooser, item.text);
}

static void draw(void *state, Area area)
{
    Feeder *feeder = state;
    Page page = playback_page(&feeder->playback);
    Moment moment = *page.moment;
    moment.is_fed = true;
    page.moment = &moment;
    page.last = feeder->pause;
    page.answer_rows = 1;
    page.status = feeder->place;
    page.shows_note = feeder->shows_note && feeder->count == 0;
    if (feeder->remark.length > 0) {
        page.narration = feeder->remark.chars;
        page.narration_role = feeder->remark_role;
    } else if (feeder->count == 0) {
        page.narration = _("You are the input. The algorithm must answer each item that you type "
                           "before it sees the next.");
    }
    Area row = playback_draw(&feeder->playback, area, &page).answer;
    if (feeder->has_ended) {
        draw_text(row, 0, 0, _("The input has ended."), ink(ROLE_ACCENT));
        return;
    }
    cut_left(&row, draw_text(row, 0, 0, _(feeder->base->lesson->feed->asks), ink(ROLE_STRONG)) + 1);
    chooser_draw(row, &feeder->chooser);
}

static const char *confirm_word(const Feeder *feeder)
{
    if (chooser_is_typing(&feeder->chooser) || feeder->count == 0)
        return C_("footer", "send");
    if (feeder->playback.player.current < feeder->pause)
        return C_("footer", "hurry");
    return feeder->has_ended ? _("again") : C_("footer", "end the input");
}

static Hints hints(const void *state)
{
    const Feeder *feeder = state;
    const bool is_typing = chooser_is_typing(&feeder->chooser);
    return (Hints){{
        {confirm_word(feeder), ACTION_CONFIRM, .is_kept = true},
        {C_("footer", "hint"), ACTION_HINT, .is_idle = feeder->has_ended},
        {C_("footer", "undo"), ACTION_UNDO, .is_idle = feeder->count == 0},
        {C_("footer", "step"), ACTION_BACK, ACTION_FORWARD,
         .is_idle = feeder->count == 0 || is_typing},
        {C_("footer", "help"), ACTION_HELP, .is_kept = true},
        {_("leave"), ACTION_CLOSE, .is_kept = true},
    }};
}

static bool take(void *state, Press press)
{
    Feeder *feeder = state;
    text_clear(&feeder->remark);
    return !feeder->has_ended && chooser_press(&feeder->chooser, press.code);
}

static bool act(App *app, void *state, Action action)
{
    Feeder *feeder = state;
    Player *player = &feeder->playback.player;
    Error error;
    switch (action) {
    case ACTION_CONFIRM:
        confirm(app, feeder);
        return true;
    case ACTION_FORWARD:
    case ACTION_BACK:
        run_from(feeder, player->current + (action == ACTION_FORWARD ? FORWARD : BACKWARD));
        feeder->is_running = false;
        return true;
    case ACTION_LAST:
        run_from(feeder, feeder->pause);
        return true;
    case ACTION_UNDO:
    case ACTION_ERASE:
        if (feeder->count > 0)
            show_items(app, feeder, feeder->count - !feeder->has_ended, &error);
        else
            app_notify(app, _("There is nothing to take back."));
        return true;
    case ACTION_HINT:
        if (!feeder->has_ended)
            give_hint(feeder);
        return !feeder->has_ended;
    default:
        return pan_act(feeder->playback.pan, action);
    }
}

static int delay(void *state)
{
    const Feeder *feeder = state;
    return feeder->is_running ? STEP_MS : APP_NO_TICK;
}

static void tick(void *state)
{
    Feeder *feeder = state;
    if (feeder->is_running)
        run_from(feeder, feeder->playback.player.current + 1);
}

static void close_feeder(void *state)
{
    Feeder *feeder = state;
    playback_close(&feeder->playback);
    arena_free(&feeder->scene_arena);
}

void feed_push(Stage *stage)
{
    static const ScreenType type = {draw, hints, take, act, .delay = delay, tick, close_feeder};
    App *app = stage->app;
    const Scene *scene = stage_front(stage)->scene;
    Feeder *feeder = app_push(app, &type, sizeof *feeder);
    Arena *arena = app_arena(app);
    *feeder = (Feeder){
        scene,
        arena,
        .stand_in = feeding_first_item(scene, app->poll, arena),
        .place = stage_place(stage),
        .shows_note = stage->shows_note,
        .remark = text_new(arena),
        .chooser = {field_new(arena, ""), .takes_names = scene->lesson->feed->takes_names}};
    Error error;
    if (!feeder->stand_in || !show_items(app, feeder, 0, &error))
        app_pop(app);
}
