#include "ui/screens/stage.h"

#include "ui/screens/help.h"
#include "ui/screens/play.h"
#include "ui/screens/prompt.h"
#include "ui/screens/show.h"

enum { FIRST_SPEED = 2 };

static const struct {
    int milliseconds;
    Step steps;
    const char *name;
} speeds[] = {
    {4000, 1, "0.25"}, {2000, 1, "0.5"}, {1000, 1, "1"}, {500, 1, "2"},     {250, 1, "4"},
    {100, 1, "10"},    {40, 1, "25"},    {40, 4, "100"}, {40, 40, "1,000"}, {40, 400, "10,000"},
};

typedef struct {
    const Lecture *lecture;
    size_t index; /* of the scene on show */
    Show show;
    Area timeline; /* where it was last drawn */
    int speed;
    bool is_running, is_zoomed, is_panning, shows_note, is_outermost, is_aside;
} Stage;

static void start_playing(App *app, Stage *stage)
{
    stage->is_running = false;
    (stage->show.scene->lesson->game ? play_push : feed_push)(app, stage->show.scene);
}

static bool open_scene(App *app, Stage *stage, size_t index, Step step)
{
    if (!show_open(&stage->show, &stage->lecture->scenes[index], step, app->poll))
        return false;
    stage->index = index;
    stage->is_running = false;
    stage->shows_note = step == stage->show.scene->step;
    if (stage->show.scene->mode == MODE_PLAY)
        start_playing(app, stage);
    return true;
}

static void draw(void *state, Area area)
{
    Stage *stage = state;
    Page page = show_page(&stage->show);
    page.shows_note = stage->shows_note;
    page.is_zoomed = stage->is_zoomed;
    if (stage->is_running)
        page.status = label("▶ %s/s", speeds[stage->speed].name);
    else if (stage->lecture->count > 1)
        page.status = label("scene %zu/%zu", stage->index + 1, stage->lecture->count);
    stage->timeline = show_draw(&stage->show, area, &page).timeline;
}

static const Hint *hints(const void *state)
{
    static const Hint panning[] = {
        {"pan", ACTION_BACK, ACTION_FORWARD, true},
        {"pan", ACTION_PREVIOUS_EVENT, ACTION_NEXT_EVENT, true},
        {"back to stepping", ACTION_CLOSE, .is_kept = true},
        {0},
    };
    static const Hint running[] = {
        {"pause", ACTION_RUN, .is_kept = true},
        {"speed", ACTION_FASTER, ACTION_SLOWER, true},
        {0},
    };
#define STEPPING(way_out)                                                                          \
    {"step", ACTION_BACK, ACTION_FORWARD, true},                                                   \
        {"event", ACTION_PREVIOUS_EVENT, ACTION_NEXT_EVENT, false}, {"run", .action = ACTION_RUN}, \
        {"scene", .action = ACTION_NEXT_SCENE}, {"play", .action = ACTION_PLAY},                   \
        {"pan", .action = ACTION_PAN_MODE}, {"over", .action = ACTION_OVER},                       \
        {"go to", .action = ACTION_GO_TO}, {"zoom", .action = ACTION_ZOOM},                        \
        {"help", ACTION_HELP, .is_kept = true}, {way_out, ACTION_QUIT, .is_kept = true},           \
    {                                                                                              \
        0                                                                                          \
    }
    static const Hint inner[] = {STEPPING("menu")};
    static const Hint aside[] = {STEPPING("back to the game")};
    static const Hint outermost[] = {STEPPING("quit")};

    const Stage *stage = state;
    if (stage->is_panning || stage->is_running)
        return stage->is_panning ? panning : running;
    return stage->is_aside ? aside : stage->is_outermost ? outermost : inner;
}

static bool offers(const void *state, Action action)
{
    const Stage *stage = state;
    if (action == ACTION_PAN_MODE)
        return pan_is_possible(stage->show.pan);
    if (action == ACTION_PLAY)
        return !stage->is_aside && (stage->show.scene->lesson->game || stage->show.scene->lesson->feed);
    return action != ACTION_NEXT_SCENE || stage->lecture->count > 1;
}

/* Whatever was laid over the step that is being left goes with it. */
static void leave_step(Stage *stage)
{
    stage->shows_note = false;
    stage->is_running = false;
    pan_reset(stage->show.pan);
}

static bool go_to_typed_step(App *app, void *context, const char *typed, Error *error)
{
    (void)app;
    Stage *stage = context;
    Step step;
    if (!read_step(span_trim(span_of(typed)), "The step", &step, error))
        return false;
    leave_step(stage);
    player_seek(&stage->show.player, step);
    return true;
}

static bool take(App *app, void *state, Press press)
{
    Stage *stage = state;
    Player *player = &stage->show.player;
    if (press.code != PRESS_CLICK || stage->timeline.width == 0 ||
        press.at.y != stage->timeline.origin.y)
        return false;
    if (player->last == STEP_LAST) {
        app_notify(app, "The steps are still being counted.");
        return true;
    }
    leave_step(stage);
    player_seek(player, timeline_step_at(stage->timeline, press.at.x, player->last));
    return true;
}

static bool has_scene(const Stage *stage, Direction direction)
{
    return direction == FORWARD ? stage->index + 1 < stage->lecture->count : stage->index > 0;
}

static void change_scene(App *app, Stage *stage, Direction direction, bool to_its_end)
{
    if (!has_scene(stage, direction)) {
        if (stage->lecture->count > 1)
            app_notify(app, "This is the %s scene.", direction == FORWARD ? "last" : "first");
        return;
    }
    const size_t index = direction == FORWARD ? stage->index + 1 : stage->index - 1;
    open_scene(app, stage, index, to_its_end ? STEP_LAST : stage->lecture->scenes[index].step);
}

static void go_to_stop(App *app, Stage *stage, Direction direction)
{
    Player *player = &stage->show.player;
    const Step before = player->current;
    if (player_seek(player, before + direction) && player->current == before)
        change_scene(app, stage, direction, direction == BACKWARD);
}

static bool move(App *app, Stage *stage, Action action)
{
    Player *player = &stage->show.player;
    const Stage before = *stage;
    leave_step(stage);
    if (action == ACTION_FORWARD || action == ACTION_CONFIRM)
        player_seek(player, player->current + 1);
    else if (action == ACTION_BACK || action == ACTION_ERASE)
        player_seek(player, player->current - 1);
    else if (action == ACTION_NEXT_STOP || action == ACTION_PREVIOUS_STOP)
        go_to_stop(app, stage, action == ACTION_NEXT_STOP ? FORWARD : BACKWARD);
    else if (action == ACTION_NEXT_EVENT || action == ACTION_PREVIOUS_EVENT)
        player_to_event(player, action == ACTION_NEXT_EVENT ? FORWARD : BACKWARD);
    else if (action == ACTION_OVER)
        player_over(player);
    else if (action == ACTION_OUT)
        player_out(player);
    else if (action == ACTION_FIRST || action == ACTION_LAST)
        player_seek(player, action == ACTION_FIRST ? 0 : STEP_LAST);
    else {
        *stage = before;
        return false;
    }
    return true;
}

static bool pan(Stage *stage, Action action)
{
    static const Action by_plain_arrow[ACTION_COUNT] = {
        [ACTION_BACK] = ACTION_PAN_LEFT,
        [ACTION_FORWARD] = ACTION_PAN_RIGHT,
        [ACTION_PREVIOUS_EVENT] = ACTION_PAN_UP,
        [ACTION_NEXT_EVENT] = ACTION_PAN_DOWN,
    };
    return pan_act(stage->show.pan, action) ||
           (stage->is_panning && pan_act(stage->show.pan, by_plain_arrow[action]));
}

static void toggle_running(Stage *stage)
{
    Player *player = &stage->show.player;
    const bool was_running = stage->is_running;
    leave_step(stage);
    stage->is_running = !was_running;
    if (stage->is_running)
        player_seek(player, player->current == player->last ? 0 : player->current + 1);
}

static void change_speed(App *app, Stage *stage, int by)
{
    stage->speed = clamp_int(stage->speed + by, 0, (int)COUNT_OF(speeds) - 1);
    if (!stage->is_running)
        app_notify(app, "Steps a second: %s. Space runs.", speeds[stage->speed].name);
}

static bool act(App *app, void *state, Action action)
{
    Stage *stage = state;
    if (pan(stage, action))
        return true;
    const bool was_panning = stage->is_panning;
    stage->is_panning = false;

    switch (action) {
    case ACTION_GO_TO:
        prompt_push(app, (Prompting){"Go to step", "", go_to_typed_step, stage});
        break;
    case ACTION_RUN:
        toggle_running(stage);
        break;
    case ACTION_FASTER:
    case ACTION_SLOWER:
        change_speed(app, stage, action == ACTION_FASTER ? 1 : -1);
        break;
    case ACTION_PAN_MODE:
        stage->is_panning = !was_panning && pan_is_possible(stage->show.pan);
        if (!pan_is_possible(stage->show.pan))
            app_notify(app, "The whole picture is on the screen; there is nothing to pan to.");
        break;
    case ACTION_ZOOM:
        stage->is_zoomed = !stage->is_zoomed;
        break;
    case ACTION_NEXT_SCENE:
    case ACTION_PREVIOUS_SCENE:
        change_scene(app, stage, action == ACTION_NEXT_SCENE ? FORWARD : BACKWARD, false);
        return stage->lecture->count > 1;
    case ACTION_PLAY:
    case ACTION_REASON:
        if (stage->is_aside)
            app_pop(app);
        else if (action == ACTION_PLAY && offers(stage, action))
            start_playing(app, stage);
        else
            return false;
        break;
    case ACTION_HELP:
        help_push(app, stage->show.scene->lesson);
        break;
    case ACTION_CLOSE:
        if (stage->is_aside && !was_panning && !stage->is_zoomed) {
            app_pop(app);
            break;
        }
        stage->is_zoomed &= was_panning;
        stage->is_running = false;
        stage->shows_note = false;
        break;
    case ACTION_QUIT:
        app_pop(app);
        break;
    default:
        return move(app, stage, action);
    }
    return true;
}

static int delay(void *state)
{
    Stage *stage = state;
    const bool was_counting = stage->show.player.census != NULL;
    const bool is_counting = player_count(&stage->show.player);
    if (stage->is_running)
        return speeds[stage->speed].milliseconds;
    return is_counting ? APP_SOON : was_counting ? 0 : APP_NO_TICK;
}

static void tick(App *app, void *state)
{
    (void)app;
    Stage *stage = state;
    Player *player = &stage->show.player;
    if (stage->is_running)
        stage->is_running = player_seek(player, player->current + speeds[stage->speed].steps) &&
                            player->current != player->last;
}

static void close_stage(void *state)
{
    Stage *stage = state;
    show_close(&stage->show);
}

static Stage *push(App *app, const Lecture *lecture)
{
    static const ScreenType type = {draw,  hints, offers,      take, act,
                                    delay, tick,  close_stage, false};
    Stage *stage = app_push(app, &type, sizeof *stage);
    *stage = (Stage){lecture, .speed = FIRST_SPEED, .is_outermost = app->depth == 1};
    if (open_scene(app, stage, 0, lecture->scenes[0].step))
        return stage;
    app_pop(app);
    return NULL;
}

void stage_push(App *app, const Lecture *lecture)
{
    push(app, lecture);
}

void stage_push_aside(App *app, const Lecture *lecture, Subject subject)
{
    Stage *stage = push(app, lecture);
    if (!stage)
        return;
    stage->is_aside = true;
    if (subject != NO_SUBJECT)
        player_to_subject(&stage->show.player, FORWARD, subject);
}

bool stage_act_from_above(App *app, Action action)
{
    Stage *stage = app->screens[app->depth - 2].state;
    const bool is_forward = action == ACTION_NEXT_STOP || action == ACTION_NEXT_SCENE;
    if (action == ACTION_CLOSE || action == ACTION_QUIT || action == ACTION_PLAY) {
        app_pop(app);
        return true;
    }
    if (!is_forward && action != ACTION_PREVIOUS_STOP && action != ACTION_PREVIOUS_SCENE)
        return false;
    if (has_scene(stage, is_forward ? FORWARD : BACKWARD))
        app_pop(app);
    change_scene(app, stage, is_forward ? FORWARD : BACKWARD, action == ACTION_PREVIOUS_STOP);
    return stage->lecture->count > 1;
}
