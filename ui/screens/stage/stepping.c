/* Moving through the run on the stage. In a comparison both runs make every move. */
#include "ui/screens/stage/stage.h"

#include "base/language.h"
#include "ui/screens/dialogs/dialogs.h"

enum { USUAL_SPEED = 2 };

static const struct {
    int milliseconds;
    Step steps;
} speeds[] = {
    {4000, 1}, {2000, 1}, {1000, 1}, {500, 1}, {250, 1},
    {100, 1},  {40, 1},   {40, 4},   {40, 40}, {40, 400},
};

/* Steps a second. */
Label stage_speed_name(const Stage *stage)
{
    const int speed = USUAL_SPEED + stage->speed;
    const int64_t hundredths = 100000 * speeds[speed].steps / speeds[speed].milliseconds;
    return hundredths < 100 ? label_decimal(hundredths, 2) : label_grouped(hundredths / 100);
}

/* Whatever was laid over the step that is being left goes with it. */
static void leave_step(Stage *stage)
{
    stage->shows_note = false;
    stage->is_running = false;
    for (size_t i = 0; i < COUNT_OF(stage->runs); i++) {
        pan_reset(stage->runs[i].pan);
        stage->runs[i].code.scroll = 0;
    }
}

static bool seek_all(Stage *stage, Step step)
{
    for (size_t i = 0; i < COUNT_OF(stage->runs) && stage->runs[i].scene; i++)
        if (!player_seek(&stage->runs[i].player, step))
            return false;
    return true;
}

void stage_seek(Stage *stage, Step step)
{
    leave_step(stage);
    seek_all(stage, step);
}

/* A shorter run waits at its end, so the longer one keeps the time. */
static Step furthest_step(const Stage *stage)
{
    return max_int64(stage->runs[0].player.current, stage->runs[1].player.current);
}

static bool all_have_ended(const Stage *stage)
{
    return stage->runs[0].player.current == stage->runs[0].player.last &&
           stage->runs[1].player.current == stage->runs[1].player.last;
}

/* Where only one of two runs is seen, a clicker takes the class through one and then the other. */
bool stage_go_to_stop(Stage *stage, Direction direction)
{
    Playback *front = stage_front(stage);
    Playback *other = &stage->runs[1 - stage->front];
    leave_step(stage);
    Lookup lookup = stops_go(&front->scene->stops, &front->player, direction);
    if (stage->is_side_by_side && lookup != LOOKUP_CANCELLED &&
        stops_go(&other->scene->stops, &other->player, direction) != LOOKUP_NONE)
        lookup = LOOKUP_FOUND;
    const bool turns_to_other = lookup == LOOKUP_NONE && stage->comparison &&
                                !stage->is_side_by_side &&
                                (stage->front == 0) == (direction == FORWARD);
    if (turns_to_other)
        stage->front = 1 - stage->front;
    return lookup != LOOKUP_NONE || turns_to_other;
}

static bool jump(Player *player, Action action)
{
    if (action == ACTION_OVER || action == ACTION_OUT)
        return action == ACTION_OVER ? player_over(player) : player_out(player);
    return player_to_event(player, action == ACTION_NEXT_EVENT ? FORWARD : BACKWARD);
}

static bool go_to_typed_step(void *context, const char *typed, Error *error)
{
    Step step;
    if (!read_step(span_trim(span_of(typed)), NULL, &step, error))
        return false;
    Stage *stage = context;
    stage_seek(stage, step);
    if (step != STEP_LAST && step > furthest_step(stage) && all_have_ended(stage))
        app_notify(stage->app, _("The run ends at step %s."),
                   label_number(furthest_step(stage)).text);
    return true;
}

static void toggle_running(Stage *stage)
{
    const bool was_running = stage->is_running;
    leave_step(stage);
    stage->is_running =
        !was_running && seek_all(stage, all_have_ended(stage) ? 0 : furthest_step(stage) + 1);
}

static void change_speed(Stage *stage, int by)
{
    stage->speed =
        clamp_int(stage->speed + by, -USUAL_SPEED, (int)COUNT_OF(speeds) - 1 - USUAL_SPEED);
    if (!stage->is_running)
        app_notify(stage->app, _("Steps a second: %s. Space runs."), stage_speed_name(stage).text);
}

bool stage_move(Stage *stage, Action action)
{
    switch (action) {
    case ACTION_FORWARD:
    case ACTION_CONFIRM:
    case ACTION_BACK:
    case ACTION_ERASE:
        stage_seek(stage,
                   furthest_step(stage) +
                       (action == ACTION_BACK || action == ACTION_ERASE ? BACKWARD : FORWARD));
        return true;
    case ACTION_FIRST:
    case ACTION_LAST:
        stage_seek(stage, action == ACTION_FIRST ? 0 : STEP_LAST);
        return true;
    case ACTION_NEXT_EVENT:
    case ACTION_PREVIOUS_EVENT:
    case ACTION_OVER:
    case ACTION_OUT:
        leave_step(stage);
        if (jump(&stage_front(stage)->player, action))
            seek_all(stage, stage_front(stage)->player.current);
        return true;
    case ACTION_GO_TO:
        prompt_push(stage->app, _("Go to step"), "", go_to_typed_step, stage);
        return true;
    case ACTION_RUN:
        toggle_running(stage);
        return true;
    case ACTION_FASTER:
    case ACTION_SLOWER:
        change_speed(stage, action == ACTION_FASTER ? 1 : -1);
        return true;
    default:
        return false;
    }
}

bool stage_click_timeline(Stage *stage, Point at)
{
    const Step last = stage_front(stage)->player.last;
    const int x = at.x - stage->timeline.origin.x;
    if (at.y != stage->timeline.origin.y || x < 0 || x >= stage->timeline.width)
        return false;
    leave_step(stage);
    if (last == STEP_LAST)
        app_notify(stage->app, _("The steps are still being counted."));
    else
        seek_all(stage, timeline_step_at(stage->timeline, x, last));
    return true;
}

int stage_delay(void *state)
{
    Stage *stage = state;
    int delay = APP_NO_TICK;
    for (size_t i = 0; i < COUNT_OF(stage->runs) && stage->runs[i].scene; i++) {
        /* One more tick after the count has come in, to show it. */
        Player *player = &stage->runs[i].player;
        const bool was_counting = player->counter != NULL;
        if (player_count(player) || was_counting)
            delay = APP_SOON;
    }
    return stage->is_running ? speeds[USUAL_SPEED + stage->speed].milliseconds : delay;
}

void stage_tick(void *state)
{
    Stage *stage = state;
    if (stage->is_running)
        stage->is_running =
            seek_all(stage, furthest_step(stage) + speeds[USUAL_SPEED + stage->speed].steps) &&
            !all_have_ended(stage);
}
