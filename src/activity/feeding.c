#include "activity/activity.h"

bool feeding_scene(const Scene *base, const char *const *items, size_t count, Arena *arena,
                   Scene *fed, Error *error)
{
    const Feed *feed = base->lesson->feed;
    Text values[2] = {text_new(arena), text_new(arena)};
    for (size_t i = 0; i < count; i++) {
        Label parts[2] = {{""}, {""}};
        if (!feed->split(source_plain(items[i], arena), parts, error))
            return false;
        text_add(&values[0], "%s", parts[0].text);
        text_add(&values[1], "%s", parts[1].text);
    }
    Settings changes = {.arena = arena};
    for (size_t k = 0; k < COUNT_OF(feed->keys) && feed->keys[k]; k++)
        settings_add(&changes, (Setting){feed->keys[k], values[k].chars, .rank = RANK_USER});
    return scene_vary(base, &changes, (Poll){0}, arena, fed, error);
}

const char *feeding_first_item(const Scene *base, Poll poll, Arena *arena)
{
    Player player;
    if (!player_open(&player, base->lesson, base->input, poll))
        return NULL;
    Label item = {""};
    Text why = text_new(arena);
    base->lesson->feed->suggest(player_moment(&player), &item, &why);
    player_close(&player);
    return span_copy(arena, span_of(item.text));
}

static bool is_before_ending(const void *context, const Moment *moment)
{
    const Feed *feed = context;
    return !(feed->ending & AT(moment->kind));
}

bool feeding_seek_pause(Player *player)
{
    Step pause = 0;
    const Sought sought = {is_before_ending, player->lesson->feed};
    return player_seek(player, STEP_LAST) &&
           player_find(player, BACKWARD, sought, &pause) != LOOKUP_CANCELLED &&
           player_seek(player, pause);
}
