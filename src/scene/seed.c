#include "scene/scene.h"

#include <string.h>

#include "engine/tutor.h"

enum { MOST_TRIES = 200 };

/* Each try reads the user's keys again, so beside more bytes than this the first is taken. */
enum { MOST_BYTES_TO_RETRY = 20000 };

/* NULL if the keys do not make an input. */
static const void *try_input(const Lesson *lesson, const Settings *keys, Arena *arena)
{
    Error error;
    Settings chosen = {.arena = arena};
    const Value *values = keys_choose(lesson->keys, keys, &chosen, &error)
                              ? keys_read(lesson->keys, &chosen, (Poll){0}, arena, &error)
                              : NULL;
    const void *input;
    return values && lesson->prepare(values, arena, &input, &error) ? input : NULL;
}

/* Lessons are solved to be judged only at the size that they chose themselves. */
static bool is_good(const Lesson *lesson, const Settings *keys, bool is_own_size)
{
    Arena arena = {0};
    const void *input = try_input(lesson, keys, &arena);
    bool good = input != NULL;
    if (good && is_own_size && lesson->tutor->is_instructive) {
        const Moment end = lesson_solve(lesson, input, (Poll){0}, &arena);
        good = lesson->tutor->is_instructive(&end);
    }
    arena_free(&arena);
    return good;
}

static void inherit(Settings *seeded, const Settings *inherited, const Settings *invented)
{
    for (size_t i = 0; i < inherited->count; i++) {
        Setting setting = inherited->items[i];
        setting.rank = RANK_EXAMPLE;
        if (!settings_find(invented, setting.key))
            settings_share(seeded, setting);
    }
}

/* The user's keys may not fit the example's, as branching=3 does not fit its eight leaves. */
static const void *find_model(const Lesson *lesson, const Settings *given, Arena *arena)
{
    const void *model = try_input(lesson, given, arena);
    return model ? model : try_input(lesson, &(Settings){.arena = arena}, arena);
}

bool seed_input(const Lesson *lesson, const Settings *given, Seeding seeding, Poll poll,
                Settings *seeded, Error *error)
{
    Arena *arena = seeded->arena;
    const bool is_sized = seeding.count > 0 || seeding.height > 0;
    bool is_own_size = !is_sized;
    /* What a scenario gave, which a new size need not change. */
    Settings inherited = {.arena = arena};
    size_t bulk = 0;
    for (size_t i = 0; i < given->count; i++) {
        const Setting *setting = &given->items[i];
        const Key *key = keys_find(lesson->keys, setting->key);
        const bool is_data = key && key->type != VALUE_CHOICE;
        if (is_data && seeding.rank == RANK_USER && setting->rank < RANK_EXERCISE) {
            if (is_sized)
                settings_share(&inherited, *setting);
            continue;
        }
        is_own_size &= !is_data;
        settings_share(seeded, *setting);
        bulk += strlen(setting->value);
    }
    Invention invention = {{seeding.seed},
                           .given = keys_read(lesson->keys, seeded, poll, arena, error),
                           .count = seeding.count,
                           .height = seeding.height};
    if (!invention.given)
        return false;
    if (is_sized)
        invention.model = find_model(lesson, given, arena);

    /* If none is good the last stays, and preparing it names what is wrong with the user's keys. */
    const size_t kept = seeded->count;
    for (int tries = is_own_size ? MOST_TRIES : MOST_TRIES / 20; tries > 0; tries--) {
        invention.keys = (Settings){.arena = arena};
        (is_sized ? lesson->tutor->vary : lesson->tutor->invent)(&invention);
        seeded->count = kept;
        inherit(seeded, &inherited, &invention.keys);
        for (size_t i = 0; i < invention.keys.count; i++) {
            Setting setting = invention.keys.items[i];
            setting.rank = inherited.count > 0 ? RANK_LECTURE : RANK_EXAMPLE;
            bulk += is_sized ? strlen(setting.value) : 0;
            if (setting.value[0])
                settings_share(seeded, setting);
        }
        if (bulk > MOST_BYTES_TO_RETRY || is_good(lesson, seeded, is_own_size))
            break;
    }
    return true;
}
