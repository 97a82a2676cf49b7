/* A cursor on the picture: how did this get its value, and from what? */
#include "ui/screens/modes/modes.h"

#include "base/language.h"
#include "engine/tutor.h"
#include "ui/canvas/spots.h"

typedef struct {
    Playback *playback;
    Subject cursor;
    Arena arena; /* of `spots` */
    Spots spots; /* as they were last drawn */
    Point point; /* where the cursor then was */
} Why;

static Explanation explain(const Why *why, Arena *arena)
{
    const Player *player = &why->playback->player;
    Explanation explanation = {.words = text_new(arena)};
    if (why->cursor == NO_SUBJECT)
        text_add(&explanation.words,
                 _("Nothing in the picture has a value yet. Step on, and ask again."));
    else
        player->lesson->tutor->explain(player_moment(player), why->cursor, &explanation);
    return explanation;
}

/* The picture is drawn once to see what is in it; if the cursor's thing has gone, it moves. */
static void look_around(Why *why, Area area)
{
    const Page page = playback_page(why->playback);
    arena_free(&why->arena);
    why->spots = spots_find(playback_draw(why->playback, area, &page).picture, &why->arena);
    const Spot *spot = spots_about(why->spots, why->cursor);
    if (!spot)
        spot = spots_nearest(why->spots, why->point);
    why->cursor = spot ? spot->subject : NO_SUBJECT;
    if (spot)
        why->point = spot->middle;
    area_clear(area);
}

static void draw(void *state, Area area)
{
    Why *why = state;
    look_around(why, area);
    const Explanation explanation = explain(why, area.canvas->scratch);
    Page page = playback_page(why->playback);
    page.status = label(_("why?"));
    page.narration = explanation.words.chars;
    page.narration_role = ROLE_STRONG;
    const Area picture = playback_draw(why->playback, area, &page).picture;

    quieten(picture, ROLE_FOCUS);
    quieten(picture, ROLE_SOURCE);
    for (size_t i = 0; i < explanation.count; i++)
        light_subject(picture, explanation.sources[i], ROLE_SOURCE);
    light_subject(picture, why->cursor, ROLE_FOCUS);
}

static Hints hints(const void *state)
{
    (void)state;
    return (Hints){{
        {C_("footer, of the cursor", "move"), ACTION_BACK, ACTION_FORWARD, .is_kept = true},
        {C_("footer, of the cursor", "move"), ACTION_PREVIOUS_EVENT, ACTION_NEXT_EVENT,
         .is_kept = true},
        {C_("footer", "next"), .action = ACTION_NEXT_SCENE},
        {C_("footer", "go to the step that set it"), .action = ACTION_CONFIRM},
        {C_("footer", "close"), ACTION_CLOSE, .is_kept = true},
    }};
}

static Action click(void *state, Click click)
{
    Why *why = state;
    why->cursor = click.subject;
    why->point = click.at;
    return ACTION_NONE;
}

/* At the edge of what is shown, the picture pans instead. */
static void move_cursor(Why *why, Point heading, Action pan)
{
    const Spot *spot = spots_towards(why->spots, why->point, heading);
    if (spot)
        why->cursor = spot->subject;
    else
        pan_act(why->playback->pan, pan);
}

static void cycle_cursor(Why *why, Direction direction)
{
    const Spots spots = why->spots;
    const Spot *spot = spots_about(spots, why->cursor);
    if (spot)
        why->cursor =
            spots.items[cycle((size_t)(spot - spots.items), spots.count, direction)].subject;
}

static void go_to_origin(App *app, Why *why)
{
    Player *player = &why->playback->player;
    Arena arena = {0};
    const Step step = explain(why, &arena).step;
    arena_free(&arena);
    const bool is_there =
        step > 0 ? player_seek(player, step)
                 : why->cursor != NO_SUBJECT && (player_moment(player)->subject == why->cursor ||
                                                 player_to_subject(player, BACKWARD, why->cursor));
    if (!is_there) {
        app_notify(app, _("No step so far has been about this."));
        return;
    }
    pan_reset(why->playback->pan);
    app_pop(app);
}

static bool act(App *app, void *state, Action action)
{
    Why *why = state;
    switch (action) {
    case ACTION_BACK:
        move_cursor(why, (Point){-1, 0}, ACTION_PAN_LEFT);
        return true;
    case ACTION_FORWARD:
        move_cursor(why, (Point){1, 0}, ACTION_PAN_RIGHT);
        return true;
    case ACTION_PREVIOUS_EVENT:
        move_cursor(why, (Point){0, -1}, ACTION_PAN_UP);
        return true;
    case ACTION_NEXT_EVENT:
        move_cursor(why, (Point){0, 1}, ACTION_PAN_DOWN);
        return true;
    case ACTION_NEXT_SCENE:
    case ACTION_PREVIOUS_SCENE:
        cycle_cursor(why, action == ACTION_NEXT_SCENE ? FORWARD : BACKWARD);
        return true;
    case ACTION_CONFIRM:
        go_to_origin(app, why);
        return true;
    case ACTION_NEXT_STOP:
    case ACTION_PREVIOUS_STOP:
        app_pop(app);
        return app_act(app, action);
    case ACTION_WHY:
    case ACTION_CLOSE:
    case ACTION_QUIT:
        app_pop(app);
        return true;
    default:
        return pan_act(why->playback->pan, action);
    }
}

static void close_why(void *state)
{
    Why *why = state;
    arena_free(&why->arena);
}

void why_push(App *app, Playback *playback, Subject subject)
{
    static const ScreenType type = {draw, hints, .act = act, .close = close_why, .click = click};
    Why *why = app_push(app, &type, sizeof *why);
    *why = (Why){playback, .cursor = subject};
}
