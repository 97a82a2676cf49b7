#include "scene/scene.h"

#include <string.h>

#include "engine/tutor.h"

enum { MOST_TRIES = 200 };

/* Each try reads the user's keys again, so beside more bytes than this the first is taken. */
enum { MOST_BYTES_TO_RETRY = 20000 };

/* Lessons are solved to be judged only at the size that they chose themselves. */
static bool is_good(const Lesson *lesson, const Settings *keys, bool is_own_size)
{
    Arena arena = {0};
    Error error;
    Settings chosen = {.arena = &arena};
    const Value *values = keys_choose(lesson->keys, keys, &chosen, &error)
                              ? keys_read(lesson->keys, &chosen, (Poll){0}, &arena, &error)
                              : NULL;
    const void *input;
    bool good = values && lesson->prepare(values, &arena, &input, &error);
    if (good && is_own_size && lesson->tutor->is_instructive) {
        const Moment end = lesson_solve(lesson, input, (Poll){0}, &arena);
        good = lesson->tutor->is_instructive(&end);
    }
    arena_free(&arena);
    return good;
}

bool seed_input(const Lesson *lesson, const Settings *given, uint64_t seed, Rank rank, Poll poll,
                Settings *seeded, Error *error)
{
    Arena *arena = seeded->arena;
    bool is_own_size = true;
    size_t bulk = 0;
    for (size_t i = 0; i < given->count; i++) {
        const Setting *setting = &given->items[i];
        const Key *key = keys_find(lesson->keys, setting->key);
        const bool is_data = key && key->type != VALUE_CHOICE;
        if (is_data && rank == RANK_USER && setting->rank < RANK_EXERCISE)
            continue;
        is_own_size &= !is_data;
        settings_share(seeded, *setting);
        bulk += strlen(setting->value);
    }
    Invention invention = {{seed}, .given = keys_read(lesson->keys, seeded, poll, arena, error)};
    if (!invention.given)
        return false;

    /* If none is good the last stays, and preparing it names what is wrong with the user's keys. */
    const size_t kept = seeded->count;
    for (int tries = is_own_size ? MOST_TRIES : MOST_TRIES / 20; tries > 0; tries--) {
        invention.keys = (Settings){.arena = arena};
        lesson->tutor->invent(&invention);
        seeded->count = kept;
        settings_share_all(seeded, &invention.keys);
        if (bulk > MOST_BYTES_TO_RETRY || is_good(lesson, seeded, is_own_size))
            break;
    }
    return true;
}
