#include "ui/screens/show.h"

bool show_open(Show *show, const Scene *scene, Step step, Poll poll)
{
    if (!poll_allows(poll, POLL_PREPARING))
        return false;
    Show fresh = {.scene = scene, .code = {show->code.is_chosen, .detail = show->code.detail}};
    fresh.picture = picture_new(scene->lesson, scene->input, &fresh.arena);
    if (!poll_allows(poll, POLL_PREPARING) ||
        !player_open(&fresh.player, scene->lesson, scene->input, poll) ||
        !player_seek(&fresh.player, step)) {
        show_close(&fresh);
        return false;
    }
    show_close(show);
    *show = fresh;
    return true;
}

void show_close(Show *show)
{
    player_close(&show->player);
    arena_free(&show->arena);
    *show = (Show){0};
}

Page show_page(const Show *show)
{
    return (Page){show->scene, show->picture, player_moment(&show->player),
                  .last = show->player.last, .code = show->code};
}

PageAreas show_draw(Show *show, Area area, const Page *page)
{
    pan_lend(show->pan, area.canvas);
    const PageAreas areas = page_draw(area, *page);
    show->code = areas.code;
    pan_collect(show->pan, area.canvas);
    return areas;
}
