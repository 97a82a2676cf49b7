#include "run/scene.h"

#include "base/spelling.h"
#include "lessons/registry.h"

enum { LESSON, TITLE, NOTE, STEP, MODE };

const Key scene_keys[] = {
    [LESSON] = {"lesson", VALUE_TEXT, .help = "the name of a lesson"},
    [TITLE] = {"title", VALUE_TEXT, .help = "shown in the top line"},
    [NOTE] = {"note", VALUE_TEXT, .help = "a caption, shown as the scene opens"},
    [STEP] = {"step", VALUE_TEXT, .help = "the step to open at: a number, or last"},
    [MODE] = {"mode", VALUE_CHOICE, "how the scene opens", .choices = CHOICES("watch", "play")},
    {0},
};

bool read_step(Span text, const char *what, Step *step, Error *error)
{
    *step = STEP_LAST;
    if (span_is(text, "last"))
        return true;
    return read_number(text, what, (Range){0, INT64_C(1000000000000000000)}, step, error) ||
           fail(error, "%s; \"last\" is accepted too", error->message);
}

bool scene_find_lesson(const Settings *given, const Lesson **lesson, Error *error)
{
    const Setting *setting = settings_find(given, "lesson");
    if (!setting)
        return fail(error, "no lesson is named; add a line such as \"lesson = queens\"");
    Spelling spelling = {.word = span_of(setting->value)};
    *lesson = lesson_find(&spelling);
    return *lesson ||
           fail_at(error, setting->origin, "there is no lesson %s%s; \"algostep list\" names them",
                   span_quote(spelling.word).text, spelling_hint(&spelling).text);
}

bool scene_accepts_key(const Lesson *lesson, const char *key)
{
    return keys_find(lesson->keys, key) || keys_find(scene_keys, key);
}

static bool refuse_key(const Lesson *lesson, const Setting *setting, Arena *arena, Error *error)
{
    Spelling spelling = {.word = span_of(setting->key)};
    Text names = text_new(arena);
    const size_t count = keys_count(lesson->keys);
    for (size_t i = 0; i < count; i++) {
        spelling_offer(&spelling, lesson->keys[i].name);
        text_add_separator(&names, i, count, "and");
        text_add(&names, "%s", lesson->keys[i].name);
    }
    for (const Key *key = scene_keys; key->name; key++)
        spelling_offer(&spelling, key->name);
    return fail_at(error, setting->origin, "%s has no key %s%s; it takes %s", lesson->name,
                   span_quote(spelling.word).text, spelling_hint(&spelling).text, names.chars);
}

/* Whether the run is no longer the one that the file's author wrote this setting for. */
static bool is_outdated(const Settings *given, const Lesson *lesson, const Setting *written)
{
    for (const Setting *other = given->items; other < given->items + given->count; other++)
        if (other->rank > RANK_SCENE && other->rank > written->rank &&
            keys_find(lesson->keys, other->key))
            return true;
    return false;
}

/* Titles and notes keep their own dashes and quotes, but a line break in them is a space. */
static const char *read_prose(const Settings *given, const Lesson *lesson, const char *key,
                              Arena *arena)
{
    const Setting *setting = settings_find(given, key);
    if (setting && is_outdated(given, lesson, setting))
        return "";
    char *prose = span_copy(arena, span_of(setting ? setting->value : ""));
    for (char *at = prose; *at; at++)
        if (is_space(*at))
            *at = ' ';
    return prose;
}

static bool read_presentation(const Settings *given, Arena *arena, Scene *scene, Error *error)
{
    scene->title = read_prose(given, scene->lesson, scene_keys[TITLE].name, arena);
    scene->note = read_prose(given, scene->lesson, scene_keys[NOTE].name, arena);
    const Setting *mode = settings_find(given, scene_keys[MODE].name);
    Value value = {0};
    if (mode && !key_read(&scene_keys[MODE], mode->value, arena, &value, error))
        return false;
    scene->mode = (Mode)value.choice;
    const Setting *step = settings_find(given, scene_keys[STEP].name);
    return !step || read_step(span_of(step->value), "step", &scene->step, error) ||
           fail_key(error, scene_keys[STEP].name, "%s", error->message);
}

static bool read_input(const Settings *given, Arena *arena, Scene *scene, Error *error)
{
    const Lesson *lesson = scene->lesson;
    if (!keys_choose(lesson->keys, given, &scene->keys, error))
        return false;
    const Value *values = keys_read(lesson->keys, &scene->keys, arena, error);
    return values && lesson->prepare(values, arena, &scene->input, error);
}

/* Places the error where its key was given. */
static bool blame(const Settings *given, Error *error)
{
    const Setting *culprit = error->key ? settings_find(given, error->key) : NULL;
    if (culprit)
        error_locate(error, culprit->origin);
    return false;
}

bool scene_prepare(const Settings *given, Arena *arena, Scene *scene, Error *error)
{
    *scene = (Scene){.keys.arena = arena};
    if (!scene_find_lesson(given, &scene->lesson, error))
        return false;
    for (size_t i = 0; i < given->count; i++)
        if (!scene_accepts_key(scene->lesson, given->items[i].key))
            return refuse_key(scene->lesson, &given->items[i], arena, error);

    if (read_presentation(given, arena, scene, error) && read_input(given, arena, scene, error))
        return true;
    return blame(given, error);
}

bool scene_can_step(const Scene *scene, Error *error)
{
    const Lesson *lesson = scene->lesson;
    return !lesson->can_step || lesson->can_step(scene->input, error) || blame(&scene->keys, error);
}

bool scene_vary(const Scene *base, const Settings *changes, Arena *arena, Scene *scene,
                Error *error)
{
    Settings given = {.arena = arena};
    settings_add(&given,
                 (Setting){scene_keys[LESSON].name, base->lesson->name, .rank = RANK_SCENE});
    for (size_t i = 0; i < changes->count; i++)
        if (changes->items[i].value[0])
            settings_add(&given, changes->items[i]);

    const Lesson *lesson;
    if (!scene_find_lesson(&given, &lesson, error))
        return false;
    for (size_t i = 0; i < base->keys.count; i++) {
        const Setting *old = &base->keys.items[i];
        if (keys_find(lesson->keys, old->key) && !settings_find(changes, old->key))
            settings_add(&given, (Setting){old->key, old->value, .rank = RANK_SCENE});
    }
    return scene_prepare(&given, arena, scene, error) && scene_can_step(scene, error);
}
