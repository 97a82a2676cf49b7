/* A lesson with its input, checked and ready to run, and how it is to be shown. */
#ifndef SCENE_SCENE_H
#define SCENE_SCENE_H

#include "scene/stops.h"

typedef enum { MODE_WATCH, MODE_PLAY, MODE_TEST } Mode;

typedef struct {
    const Lesson *lesson;
    Settings keys; /* the lesson's keys that hold, the example's among them */
    const void *input;
    const char *title, *note; /* empty when there is none */
    Step step;                /* where it opens */
    Mode mode;
    Stops stops;
    const struct Comparison *comparison; /* NULL, unless comparison_read() finds one */
} Scene;

/* The keys that every scene has, besides its lesson's. */
extern const Key scene_keys[];

/* The lesson that the settings name. */
bool scene_find_lesson(const Settings *given, const Lesson **lesson, Error *error);

bool scene_accepts_key(const Lesson *lesson, const char *key);

/* The scene keeps nothing of `given` but the file names in its origins. */
bool scene_prepare(const Settings *given, Poll poll, Arena *arena, Scene *scene, Error *error);

/*
 * The base's lesson and keys with some of them changed; an empty value takes a key away. If the
 * lesson changes, the keys that the new one lacks are left behind.
 */
bool scene_vary(const Scene *base, const Settings *changes, Poll poll, Arena *arena, Scene *scene,
                Error *error);

/* False, with the reason, if its input can be solved but not stepped. */
bool scene_can_step(const Scene *scene, Error *error);

/* A key's value as it was written, or its default choice; "" when it has none. */
const char *scene_value(const Scene *scene, const char *key);

#endif
