#include "ui/screens/show.h"

bool show_open(Show *show, const Scene *scene, Step step, Poll poll)
{
    Show fresh = {.scene = scene};
    if (!player_open(&fresh.player, scene->lesson, scene->input, poll))
        return false;
    if (!player_seek(&fresh.player, step)) {
        player_close(&fresh.player);
        return false;
    }
    fresh.picture = picture_new(scene->lesson, scene->input, &fresh.arena);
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
    Pan *pan = area.canvas->pan;
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++)
        pan[axis] = (Pan){.presses = show->pan[axis].presses};
    const PageAreas areas = page_draw(area, page);
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++)
        show->pan[axis] = pan[axis];
    return areas;
}

bool show_can_pan(const Show *show)
{
    return show->pan[AXIS_X].least < show->pan[AXIS_X].most ||
           show->pan[AXIS_Y].least < show->pan[AXIS_Y].most;
}

void show_pan(Show *show, Axis axis, Direction direction)
{
    Pan *pan = &show->pan[axis];
    pan->presses = clamp_int(pan->presses + direction, pan->least, pan->most);
}

void show_unpan(Show *show)
{
    show->pan[AXIS_X].presses = 0;
    show->pan[AXIS_Y].presses = 0;
}
