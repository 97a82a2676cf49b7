#include "ui/screens/page/page.h"

void pan_lend(const Pan pan[2], Canvas *canvas)
{
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++)
        canvas->pan[axis] = (Pan){.presses = pan[axis].presses};
}

void pan_collect(Pan pan[2], const Canvas *canvas)
{
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++)
        pan[axis] = canvas->pan[axis];
}

bool pan_is_possible(const Pan pan[2])
{
    return pan[AXIS_X].least < pan[AXIS_X].most || pan[AXIS_Y].least < pan[AXIS_Y].most;
}

bool pan_act(Pan pan[2], Action action)
{
    const bool is_sideways = action == ACTION_PAN_LEFT || action == ACTION_PAN_RIGHT;
    if (!is_sideways && action != ACTION_PAN_UP && action != ACTION_PAN_DOWN)
        return false;
    Pan *along = &pan[is_sideways ? AXIS_X : AXIS_Y];
    const int change = action == ACTION_PAN_LEFT || action == ACTION_PAN_UP ? -1 : 1;
    along->presses = clamp_int(along->presses + change, along->least, along->most);
    return true;
}

void pan_reset(Pan pan[2])
{
    pan[AXIS_X].presses = 0;
    pan[AXIS_Y].presses = 0;
}

bool playback_open(Playback *playback, const Scene *scene, Step step, Poll poll)
{
    if (!poll_allows(poll, POLL_PREPARING))
        return false;
    Playback fresh = {.scene = scene,
                      .code = {playback->code.is_chosen, .detail = playback->code.detail}};
    fresh.picture = picture_new(scene->lesson, scene->input, &fresh.arena);
    if (!poll_allows(poll, POLL_PREPARING) ||
        !player_open(&fresh.player, scene->lesson, scene->input, poll) ||
        !player_seek(&fresh.player, step)) {
        playback_close(&fresh);
        return false;
    }
    playback_close(playback);
    *playback = fresh;
    return true;
}

void playback_close(Playback *playback)
{
    player_close(&playback->player);
    arena_free(&playback->arena);
    *playback = (Playback){0};
}

Page playback_page(const Playback *playback)
{
    return (Page){playback->scene, playback->picture, player_moment(&playback->player),
                  .last = playback->player.last, .code = playback->code};
}

PageAreas playback_draw(Playback *playback, Area area, const Page *page)
{
    pan_lend(playback->pan, area.canvas);
    const PageAreas areas = page_draw(area, *page);
    playback->code = areas.code;
    pan_collect(playback->pan, area.canvas);
    return areas;
}
