#include "run/seed.h"

#include "run/tutor.h"

enum { MOST_TRIES = 200 };

/* Lessons are solved to be judged only at the size that they chose themselves. */
static bool is_good(const Lesson *lesson, const Settings *keys, bool is_own_size)
{
    Arena arena = {0};
    Error error;
    Settings chosen = {.arena = &arena};
    const Value *values = keys_choose(lesson->keys, keys, &chosen, &error)
                              ? keys_read(lesson->keys, &chosen, &arena, &error)
                              : NULL;
    const void *input;
    bool good = values && lesson->prepare(values, &arena, &input, &error);
    if (good && is_own_size && lesson->tutor->is_instructive) {
        const Moment end = lesson_solve(lesson, input, &arena);
        good = lesson->tutor->is_instructive(&end);
    }
    arena_free(&arena);
    return good;
}

bool seed_input(const Lesson *lesson, const Settings *given, uint64_t seed, Rank rank,
                Settings *seeded, Error *error)
{
    Arena *arena = seeded->arena;
    bool is_own_size = true;
    for (size_t i = 0; i < given->count; i++) {
        const Setting *setting = &given->items[i];
        const Key *key = keys_find(lesson->keys, setting->key);
        const bool is_data = key && key->type != VALUE_CHOICE;
        if (is_data && rank == RANK_USER && setting->rank < RANK_EXERCISE)
            continue;
        is_own_size &= !is_data;
        APPEND(arena, seeded->items, seeded->count, *setting);
    }
    Invention invention = {{seed}, .given = keys_read(lesson->keys, seeded, arena, error)};
    if (!invention.given)
        return false;

    /* If none is good the last stays, and preparing it names what is wrong with the user's keys. */
    const size_t kept = seeded->count;
    for (int tries = is_own_size ? MOST_TRIES : MOST_TRIES / 20; tries > 0; tries--) {
        invention.keys = (Settings){.arena = arena};
        lesson->tutor->invent(&invention);
        seeded->count = kept;
        settings_add_all(seeded, &invention.keys);
        if (is_good(lesson, seeded, is_own_size))
            break;
    }
    return true;
}
