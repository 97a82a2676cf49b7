#include "ui/screens/show.h"

enum { SLOW_TO_ARRANGE = 1000 }; /* bytes of input: a graph of a hundred edges */

bool show_open(Show *show, const Scene *scene, Step step, Poll poll)
{
    const bool is_slow =
        view_of(scene->lesson)->arrange && settings_bulk(&scene->keys) > SLOW_TO_ARRANGE;
    if (is_slow && !poll_allows(poll, POLL_SLOW_WORK_AHEAD))
        return false;
    Show fresh = {.scene = scene};
    fresh.picture = picture_new(scene->lesson, scene->input, &fresh.arena);
    if (!poll_allows(poll, 0) || !player_open(&fresh.player, scene->lesson, scene->input, poll) ||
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
                  .last = show->player.last};
}

PageAreas show_draw(Show *show, Area area, const Page *page)
{
    pan_lend(show->pan, area.canvas);
    const PageAreas areas = page_draw(area, page);
    pan_collect(show->pan, area.canvas);
    return areas;
}
