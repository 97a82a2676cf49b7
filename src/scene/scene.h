/* A lesson with its input, checked and ready to run, and how it is to be shown. */
#ifndef SCENE_SCENE_H
#define SCENE_SCENE_H

#include "engine/lesson.h"
#include "scene/stops.h"

typedef enum { MODE_WATCH, MODE_PLAY, MODE_TEST, MODE_CHART } Mode;

typedef struct {
    Step step;
    const char *words;
} Saying;

typedef struct {
    const Lesson *lesson;
    Settings keys; /* the lesson's keys that hold, the example's among them */
    const void *input;
    const struct Illustrator *illustrator; /* the lesson's, or one that suits the input better */
    const char *title, *note;              /* empty when there is none */
    const char *warning;                   /* the doubts about its input; or empty */
    Step step;                             /* where it opens */
    Mode mode;
    Stops stops;
    const struct Comparison *comparison; /* NULL, unless comparison_read() finds one */
    const struct Chart *chart;           /* in MODE_CHART; the input is then one of its points */
    Saying *sayings;
    size_t saying_count;
    const char *language; /* NULL is the user's */
} Scene;

/* The keys that every scene has, besides its lesson's. */
extern const Key scene_keys[];
enum {
    OWN_LESSON,
    OWN_TITLE,
    OWN_NOTE,
    OWN_STEP,
    OWN_STOPS,
    OWN_SEED,
    OWN_MODE,
    OWN_COMPARE,
    OWN_VARY,
    OWN_COUNT,
    OWN_HEIGHT,
    OWN_LANG
};

/* The one of these that has this name, unless the lesson has a use of its own for it; or NULL. */
const Key *scene_key_for(const Lesson *lesson, const char *key);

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

/* The base's lesson and choices, such as its search, on the lesson's own example. */
bool scene_with_example(const Scene *base, Poll poll, Arena *arena, Scene *scene, Error *error);

/* False, with the reason, if its input can be solved but not stepped. */
bool scene_can_step(const Scene *scene, Error *error);

/* A key's value as it was written, or its default choice; "" when it has none. */
const char *scene_value(const Scene *scene, const char *key);

/* The lecturer's sentence for this step, or else the lesson's. */
void scene_narrate(const Scene *scene, const Moment *moment, Text *text);

/* For scene_prepare(), once the scene has its input. */
bool saying_read(const Scene *scene, const Setting *setting, Poll poll, Arena *arena,
                 Saying *saying, Error *error);

/* Likewise. The first refuses a key that is indented under a value; under prose it is a doubt. */
bool scene_check_indents(const Settings *given, const Lesson *lesson, Error *error);
const char *scene_gather_doubts(const Settings *given, const Lesson *lesson, const char *of_readers,
                                Arena *arena);

/* What `lang` names, or NULL. */
bool scene_find_language(const Settings *given, const char **language, Error *error);

/* A second run that differs from a scene in a few keys. */

typedef struct Comparison {
    const char *changes; /* as they were written: "order=best root=min" */
    Scene rival;
    Label names[2];  /* what sets the scene, and the rival, apart */
    Label values[2]; /* the same for little room: the values alone, from where they differ */
} Comparison;

/* From "order=best root=min". */
bool comparison_read_changes(const Lesson *lesson, const char *text, Settings *changes,
                             Error *error);

/* What the scene has for the keys that the comparison changes. */
Label comparison_name_side(const Scene *scene, const Settings *changes, bool is_translated,
                           Arena *arena);

/* Says that the error is about the second run, unless that was cancelled. Always false. */
bool comparison_blame_rival(Error *error);

bool comparison_prepare(const Scene *scene, const char *changes, Poll poll, Arena *arena,
                        const Comparison **comparison, Error *error);

/* Gives a prepared scene the comparison that its settings ask for, if they do. */
bool comparison_read(const Settings *given, Poll poll, Arena *arena, Scene *scene, Error *error);

/* seed=N: a random input that is the same on every machine. */

typedef struct {
    bool is_wanted;
    uint64_t seed;
    int64_t count; /* this and `height` are 0 unless given */
    int height;
    Rank rank; /* the highest among the three keys */
} Seeding;

/*
 * `given` with the invented keys added under it. Keys beside the seed are kept; but a seed from
 * the user replaces a scenario's input, all but its choices.
 */
bool seed_input(const Lesson *lesson, const Settings *given, Seeding seeding, Poll poll,
                Settings *seeded, Error *error);

#endif
