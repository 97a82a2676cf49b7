/* Playing an online lesson: the user types an item, and the algorithm's answer runs by itself. */
#include "activity/feeding.h"
#include "ui/canvas/writing.h"
#include "ui/screens/chooser.h"
#include "ui/screens/help.h"
#include "ui/screens/play.h"
#include "ui/screens/show.h"
#include "ui/screens/stage.h"

enum { STEP_MS = 1100 };

typedef struct {
    const Scene *base;
    Arena *arena;
    const char **items;
    size_t count;
    const char *stand_in; /* for step 0 before any item, since no input may be empty */

    Arena scene_arena; /* of the scene on show */
    Show show;
    Step pause; /* where the algorithm waits for the next item, or has ended */
    bool is_running, has_ended;
    Cue cue;

    Chooser chooser;
    Text remark; /* a hint, or why an item was refused */
    Role remark_role;
} Feeder;

static const Feed *feed_of(const Feeder *feeder)
{
    return feeder->base->lesson->feed;
}

/* Shows the run on the first `count` items, at its pause. A failure changes nothing. */
static bool show_items(App *app, Feeder *feeder, size_t count, Error *error)
{
    Arena arena = {0};
    Show show = {0};
    Scene *scene = NEW(&arena, Scene, 1);
    const char *const *items = count > 0 ? feeder->items : &feeder->stand_in;
    const bool is_open =
        feeding_scene(feeder->base, items, max_size(count, 1), &arena, scene, error) &&
        ((show_open(&show, scene, 0, app->poll) &&
          (count == 0 || feeding_seek_pause(&show.player))) ||
         fail_cancelled(error));
    show_close(is_open ? &feeder->show : &show);
    arena_free(is_open ? &feeder->scene_arena : &arena);
    if (!is_open)
        return false;

    scene->title = feeder->cue.place.text[0] ? feeder->base->title : "play";
    feeder->scene_arena = arena;
    feeder->show = show;
    feeder->count = count;
    feeder->pause = show.player.current;
    feeder->is_running = feeder->has_ended = false;
    chooser_offer(&feeder->chooser, NULL, 0);
    return true;
}

static void run_from(Feeder *feeder, Step step)
{
    player_seek(&feeder->show.player, min_int64(step, feeder->pause));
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
    Player *player = &feeder->show.player;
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
    feed_of(feeder)->suggest(player_moment(&feeder->show.player), &item, &feeder->remark);
    feeder->remark_role = ROLE_GOOD;
    chooser_suggest(&feeder->chooser, item.text);
}

static void draw(void *state, Area area)
{
    Feeder *feeder = state;
    Page page = show_page(&feeder->show);
    Moment moment = *page.moment;
    moment.is_fed = true;
    page.moment = &moment;
    page.last = feeder->pause;
    page.answer_rows = 1;
    page.status = feeder->cue.place;
    page.shows_note = feeder->cue.shows_note && feeder->count == 0;
    if (feeder->remark.length > 0) {
        page.narration = feeder->remark.chars;
        page.narration_role = feeder->remark_role;
    } else if (feeder->count == 0) {
        page.narration = "You are the input. The algorithm must answer each item that you type "
                         "before it sees the next.";
    }
    Area row = show_draw(&feeder->show, area, &page).answer;
    if (feeder->has_ended) {
        draw_text(row, 0, 0, "The input has ended.", ink(ROLE_ACCENT));
        return;
    }
    cut_left(&row, draw_text(row, 0, 0, feed_of(feeder)->asks, ink(ROLE_STRONG)) + 1);
    chooser_draw(row, &feeder->chooser);
}

static const char *confirm_word(const Feeder *feeder)
{
    if (chooser_is_typing(&feeder->chooser) || feeder->count == 0)
        return "send";
    if (feeder->show.player.current < feeder->pause)
        return "hurry";
    return feeder->has_ended ? "again" : "end the input";
}

static Hints hints(const void *state)
{
    return (Hints){{
        {confirm_word(state), ACTION_CONFIRM, .is_kept = true},
        {"hint", .action = ACTION_HINT},
        {"undo", .action = ACTION_UNDO},
        {"step", ACTION_BACK, ACTION_FORWARD, false},
        {"help", ACTION_HELP, .is_kept = true},
        {"leave", ACTION_CLOSE, .is_kept = true},
    }};
}

static bool offers(const void *state, Action action)
{
    const Feeder *feeder = state;
    if (action == ACTION_BACK && chooser_is_typing(&feeder->chooser))
        return false;
    return action == ACTION_HINT ? !feeder->has_ended : feeder->count > 0;
}

static bool take(App *app, void *state, Press press)
{
    (void)app;
    Feeder *feeder = state;
    text_clear(&feeder->remark);
    return !feeder->has_ended && chooser_press(&feeder->chooser, press.code);
}

static bool act(App *app, void *state, Action action)
{
    Feeder *feeder = state;
    Player *player = &feeder->show.player;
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
            app_notify(app, "There is nothing to take back.");
        return true;
    case ACTION_HINT:
        if (!feeder->has_ended)
            give_hint(feeder);
        return !feeder->has_ended;
    case ACTION_HELP:
        help_push(app, feeder->base->lesson);
        return true;
    default:
        return pan_act(feeder->show.pan, action) || stage_act_from_above(app, action);
    }
}

static int delay(void *state)
{
    const Feeder *feeder = state;
    return feeder->is_running ? STEP_MS : APP_NO_TICK;
}

static void tick(App *app, void *state)
{
    (void)app;
    Feeder *feeder = state;
    if (feeder->is_running)
        run_from(feeder, feeder->show.player.current + 1);
}

static void close_feeder(void *state)
{
    Feeder *feeder = state;
    show_close(&feeder->show);
    arena_free(&feeder->scene_arena);
}

void feed_push(App *app, const Scene *scene, Cue cue)
{
    static const ScreenType type = {draw,  hints, offers,       take, act,
                                    delay, tick,  close_feeder, false};
    Feeder *feeder = app_push(app, &type, sizeof *feeder);
    Arena *arena = app_arena(app);
    *feeder = (Feeder){
        scene,
        arena,
        .stand_in = feeding_first_item(scene, app->poll, arena),
        .cue = cue,
        .remark = text_new(arena),
        .chooser = {field_new(arena, ""), .takes_names = scene->lesson->feed->takes_names}};
    Error error;
    if (!feeder->stand_in || !show_items(app, feeder, 0, &error))
        app_pop(app);
}
