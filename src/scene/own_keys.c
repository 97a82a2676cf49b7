/* The keys that any scene has, beside those of its lesson. */
#include "scene/scene.h"

#include "base/language.h"
#include "engine/tutor.h"

const Key scene_keys[] = {
    [OWN_LESSON] = {"lesson", VALUE_TEXT, .help = N_("the name of a lesson")},
    [OWN_TITLE] = {"title", VALUE_TEXT, .help = N_("shown in the top line")},
    [OWN_NOTE] = {"note", VALUE_TEXT, .help = N_("a caption, shown as the scene opens")},
    [OWN_STEP] = {"step", VALUE_TEXT, .help = N_("the step to open at: a number, or last")},
    [OWN_STOPS] = {"stops", VALUE_TEXT,
                   .help = N_("the steps that PageDown visits: 0-6, events, last")},
    [OWN_SEED] = {"seed", VALUE_NUMBER, N_("makes a random input"),
                  .range = {0, INT64_C(1000000000000000000)}},
    [OWN_MODE] = {"mode", VALUE_CHOICE, N_("how the scene opens"),
                  .choices = CHOICES("watch", "play", "test", "chart")},
    [OWN_COMPARE] = {"compare", VALUE_TEXT, .help = N_("the keys that differ in a second run")},
    [OWN_VARY] = {"vary", VALUE_TEXT,
                  .help = N_("the key that a chart runs over, as in height=1-10")},
    [OWN_COUNT] = {"count", VALUE_NUMBER, N_("the size of a random input"), .range = {1, 1000000}},
    [OWN_HEIGHT] = {"height", VALUE_NUMBER, N_("the levels of a random tree"), .range = {1, 64}},
    [OWN_LANG] = {"lang", VALUE_CHOICE, N_("the language of the scene"), .choices = languages},
    {0},
};

const Key *scene_key_for(const Lesson *lesson, const char *key)
{
    return keys_find(lesson->keys, key) ? NULL : keys_find(scene_keys, key);
}

bool scene_accepts_key(const Lesson *lesson, const char *key)
{
    const Key *own = scene_key_for(lesson, key);
    if (own == &scene_keys[OWN_COUNT])
        return lesson->tutor->counts.max > 0;
    if (own == &scene_keys[OWN_HEIGHT])
        return lesson->tutor->most_height > 0;
    return own || keys_find(lesson->keys, key) || is_saying_key(span_of(key));
}
