#include "ui/screens/page/playback.h"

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
