/* A lesson with its input, checked and ready to run, and how it is to be shown. */
#ifndef RUN_SCENE_H
#define RUN_SCENE_H

#include "run/lesson.h"

typedef enum { MODE_WATCH, MODE_PLAY } Mode;

typedef struct {
    const Lesson *lesson;
    Settings keys; /* the lesson's keys that hold, the example's among them */
    const void *input;
    const char *title, *note; /* empty when there is none */
    Step step;                /* where it opens */
    Mode mode;
} Scene;

/* The keys that every scene has, besides its lesson's. */
extern const Key scene_keys[];

/* The lesson that the settings name. */
bool scene_find_lesson(const Settings *given, const Lesson **lesson, Error *error);

bool scene_accepts_key(const Lesson *lesson, const char *key);

/* The scene keeps nothing of `given` but the file names in its origins. */
bool scene_prepare(const Settings *given, Arena *arena, Scene *scene, Error *error);

/*
 * The base's lesson and keys with some of them changed; an empty value takes a key away. If the
 * lesson changes, the keys that the new one lacks are left behind.
 */
bool scene_vary(const Scene *base, const Settings *changes, Arena *arena, Scene *scene,
                Error *error);

/* False, with the reason, if its input can be solved but not stepped. */
bool scene_can_step(const Scene *scene, Error *error);

/* A step's number, or "last". */
bool read_step(Span text, const char *what, Step *step, Error *error);

#endif
