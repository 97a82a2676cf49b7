#include "scene/scene.h"

#include <string.h>

#include "base/language.h"
#include "engine/tutor.h"
#include "figure/figure.h"
#include "lessons/registry.h"

bool scene_find_lesson(const Settings *given, const Lesson **lesson, Error *error)
{
    const Setting *setting = settings_find(given, "lesson");
    if (!setting)
        return fail(error, _("no lesson is named; add a line such as \"lesson = queens\""));
    Spelling spelling = {.word = span_of(setting->value)};
    *lesson = lesson_find(&spelling);
    return *lesson || fail_at(error, setting->origin,
                              _("there is no lesson %s%s; \"algostep list\" names them"),
                              span_quote(spelling.word).text, spelling_hint(&spelling).text);
}

bool scene_find_language(const Settings *given, const char **language, Error *error)
{
    const Setting *setting = settings_find(given, scene_keys[OWN_LANG].name);
    Arena scratch = {0};
    Value value = {0};
    const char *written = setting ? setting->value : "";
    const char *code = span_copy(&scratch, (Span){written, strcspn(written, "-_")}); /* el-GR */
    const bool ok =
        !setting || key_read(&scene_keys[OWN_LANG], code, (Poll){0}, &scratch, &value, error);
    arena_free(&scratch);
    *language = setting ? languages[value.choice] : NULL;
    if (!ok)
        error_locate(error, setting->origin);
    return ok;
}

static bool refuse_key(const Lesson *lesson, const Setting *setting, Arena *arena, Error *error)
{
    Spelling spelling = {.word = span_of(setting->key)};
    Text names = text_new(arena);
    const size_t count = keys_count(lesson->keys);
    for (size_t i = 0; i < count; i++) {
        spelling_offer(&spelling, lesson->keys[i].name);
        text_add_separator(&names, i, count, _("and"));
        text_add(&names, "%s", lesson->keys[i].name);
    }
    for (const Key *key = scene_keys; key->name; key++)
        if (scene_accepts_key(lesson, key->name))
            spelling_offer(&spelling, key->name);
    return fail_at(error, setting->origin, _("%s has no key %s%s; it takes %s"), lesson->name,
                   span_quote(spelling.word).text, spelling_hint(&spelling).text, names.chars);
}

/* Whether the run is no longer the one that the file's author wrote this setting for. */
static bool is_outdated(const Settings *given, const Lesson *lesson, const Setting *written)
{
    for (const Setting *other = given->items; other < given->items + given->count; other++)
        if (other->rank > RANK_SCENE && other->rank > written->rank &&
            (keys_find(lesson->keys, other->key) ||
             span_is_among(span_of(other->key), "seed count height")))
            return true;
    return false;
}

/* A long line that stops within a sentence was broken by an editor, unless a list goes on. */
static bool runs_on(const char *line, const char *end)
{
    enum { LONG_LINE = 56 };
    const char *next = end + 1 + strspn(end + 1, " ");
    const size_t digits = strspn(next, "0123456789");
    const bool is_item = digits > 0 ? next[digits] == '.' || next[digits] == ')'
                                    : strncmp(next, "- ", 2) == 0 || strncmp(next, "* ", 2) == 0 ||
                                          strncmp(next, "•", 3) == 0 || strncmp(next, "–", 3) == 0;
    int characters = 0;
    for (const char *at = line; at < end; utf8_next(&at))
        characters++;
    return characters >= LONG_LINE && !strchr(".:;?!", end[-1]) && !is_item;
}

/* Titles and notes keep their own dashes and quotes, and a note its lines. */
static const char *read_prose(const Settings *given, const Lesson *lesson, size_t key, Arena *arena)
{
    const Setting *setting = settings_find(given, scene_keys[key].name);
    if (setting && is_outdated(given, lesson, setting))
        return "";
    char *prose = span_copy(arena, span_of(setting ? setting->value : ""));
    const char *line = prose;
    for (char *at = prose; *at; at++) {
        const bool ends_line = *at == '\n';
        if (is_space(*at) && (!ends_line || key != OWN_NOTE || runs_on(line, at)))
            *at = ' ';
        line = ends_line ? at + 1 : line;
    }
    return prose;
}

/* An optional key of the scene's own. */
static bool read_scene_key(const Settings *given, size_t key, Arena *arena, Value *value,
                           Error *error)
{
    const Setting *setting = settings_find(given, scene_keys[key].name);
    *value = (Value){0};
    return !setting || key_read(&scene_keys[key], setting->value, (Poll){0}, arena, value, error);
}

static bool blame_key(size_t key, Error *error)
{
    error->key = scene_keys[key].name;
    return false;
}

static bool read_presentation(const Settings *given, Arena *arena, Scene *scene, Error *error)
{
    Value step;
    Value stops;
    Value mode;
    if (!read_scene_key(given, OWN_STEP, arena, &step, error) ||
        !read_scene_key(given, OWN_STOPS, arena, &stops, error) ||
        !read_scene_key(given, OWN_MODE, arena, &mode, error) ||
        !scene_find_language(given, &scene->language, error))
        return false;
    scene->title = read_prose(given, scene->lesson, OWN_TITLE, arena);
    scene->note = read_prose(given, scene->lesson, OWN_NOTE, arena);
    scene->mode = (Mode)mode.choice;
    if (step.is_set && !read_step(span_of(step.text), "step", &scene->step, error))
        return blame_key(OWN_STEP, error);
    return !stops.is_set || stops_read(stops.text, arena, &scene->stops, error) ||
           blame_key(OWN_STOPS, error);
}

/* A size without a seed has the seed 1. `is_wanted` stays false if none of the three is given. */
static bool read_seeding(const Settings *given, const Lesson *lesson, Arena *arena,
                         Seeding *seeding, Error *error)
{
    const Tutor *tutor = lesson->tutor;
    const size_t keys[] = {OWN_SEED, OWN_COUNT, OWN_HEIGHT};
    const Range ranges[] = {scene_keys[OWN_SEED].range, tutor->counts, {1, tutor->most_height}};
    int64_t numbers[] = {1, 0, 0};
    *seeding = (Seeding){0};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        Key key = scene_keys[keys[i]];
        const Setting *setting = settings_find(given, key.name);
        Value value;
        key.range = ranges[i];
        if (!setting || !scene_key_for(lesson, key.name))
            continue;
        if (!key_read(&key, setting->value, (Poll){0}, arena, &value, error))
            return false;
        numbers[i] = value.number;
        seeding->is_wanted = true;
        seeding->rank = setting->rank > seeding->rank ? setting->rank : seeding->rank;
    }
    seeding->seed = (uint64_t)numbers[0];
    seeding->count = numbers[1];
    seeding->height = (int)numbers[2];
    return true;
}

static bool read_input(const Settings *given, Poll poll, Arena *arena, Scene *scene, Error *error)
{
    const Lesson *lesson = scene->lesson;
    Seeding seeding;
    Settings seeded = {.arena = arena};
    if (!read_seeding(given, lesson, arena, &seeding, error) ||
        (seeding.is_wanted && !seed_input(lesson, given, seeding, poll, &seeded, error)) ||
        !keys_choose(lesson->keys, seeding.is_wanted ? &seeded : given, &scene->keys, error))
        return false;
    const Value *values = keys_read(lesson->keys, &scene->keys, poll, arena, error);
    return values && poll_between(poll, error) &&
           lesson->prepare(values, arena, &scene->input, error) &&
           (!lesson->check_cost || lesson->check_cost(scene->input, poll, error));
}

/* Places the error where its key was given. */
static bool blame(const Settings *given, Error *error)
{
    const Setting *culprit = error->key ? settings_find(given, error->key) : NULL;
    if (culprit)
        error_locate(error, culprit->origin);
    return false;
}

/* A file's steps are held against its own input only: under the user's keys they are clamped. */
static bool check_step(const Settings *given, const Scene *scene, const char *key, Step step,
                       Poll poll, Error *error)
{
    const Setting *named = settings_find(given, key);
    if (step == 0 || step == STEP_LAST || is_outdated(given, scene->lesson, named))
        return true;
    if (!scene_can_step(scene, error))
        return false;

    Arena arena = {0};
    const Outcome outcome = trace_run_to(scene->lesson->run, scene->input, step, poll, &arena);
    arena_free(&arena);
    if (outcome.end == PASS_CANCELLED)
        return fail_cancelled(error);
    return outcome.end == PASS_STOPPED ||
           fail_key(error, key,
                    _("%s names step %" PRId64 ", but the last step of this run is %" PRId64), key,
                    step, outcome.last.step);
}

static bool check_steps(const Settings *given, const Scene *scene, Poll poll, Error *error)
{
    Step furthest = 0;
    for (size_t i = 0; i < scene->stops.count; i++)
        if (scene->stops.ranges[i].first != STEP_LAST)
            furthest = max_int64(furthest, scene->stops.ranges[i].first);
    return check_step(given, scene, scene_keys[OWN_STEP].name, scene->step, poll, error) &&
           check_step(given, scene, scene_keys[OWN_STOPS].name, furthest, poll, error);
}

static bool read_sayings(const Settings *given, Poll poll, Arena *arena, Scene *scene, Error *error)
{
    const Setting *furthest = NULL;
    Step furthest_step = 0;
    for (const Setting *setting = given->items; setting < given->items + given->count; setting++) {
        Saying saying;
        if (!is_saying_key(span_of(setting->key)) ||
            settings_find(given, setting->key) != setting ||
            is_outdated(given, scene->lesson, setting))
            continue;
        if (!saying_read(scene, setting, poll, arena, &saying, error)) {
            error_locate(error, setting->origin);
            return false;
        }
        APPEND(arena, scene->sayings, scene->saying_count, saying);
        furthest = saying.step > furthest_step ? setting : furthest;
        furthest_step = max_int64(furthest_step, saying.step);
    }
    return !furthest || check_step(given, scene, furthest->key, furthest_step, poll, error);
}

bool scene_prepare(const Settings *given, Poll poll, Arena *arena, Scene *scene, Error *error)
{
    *scene = (Scene){.keys.arena = arena};
    if (!scene_find_lesson(given, &scene->lesson, error))
        return false;
    for (size_t i = 0; i < given->count; i++)
        if (!scene_accepts_key(scene->lesson, given->items[i].key))
            return refuse_key(scene->lesson, &given->items[i], arena, error);

    error->doubt[0] = '\0';
    if (!scene_check_indents(given, scene->lesson, error) ||
        !read_presentation(given, arena, scene, error) ||
        !read_input(given, poll, arena, scene, error) || !check_steps(given, scene, poll, error) ||
        !read_sayings(given, poll, arena, scene, error))
        return blame(given, error);
    scene->illustrator = illustrator_for(scene->lesson->illustrator, scene->input);
    scene->warning = scene_gather_doubts(given, scene->lesson, error->doubt, arena);
    return true;
}

bool scene_can_step(const Scene *scene, Error *error)
{
    const Lesson *lesson = scene->lesson;
    return !lesson->can_step || lesson->can_step(scene->input, error) || blame(&scene->keys, error);
}

bool scene_vary(const Scene *base, const Settings *changes, Poll poll, Arena *arena, Scene *scene,
                Error *error)
{
    Settings given = {.arena = arena};
    settings_share(&given,
                   (Setting){scene_keys[OWN_LESSON].name, base->lesson->name, .rank = RANK_SCENE});
    for (size_t i = 0; i < changes->count; i++)
        if (changes->items[i].value[0])
            settings_share(&given, changes->items[i]);

    const Lesson *lesson;
    if (!scene_find_lesson(&given, &lesson, error))
        return false;
    for (size_t i = 0; i < base->keys.count; i++) {
        const Setting *old = &base->keys.items[i];
        if (keys_find(lesson->keys, old->key) && !settings_find(changes, old->key))
            settings_share(&given, (Setting){old->key, old->value, .rank = RANK_SCENE});
    }
    return scene_prepare(&given, poll, arena, scene, error) && scene_can_step(scene, error);
}

bool scene_with_example(const Scene *base, Poll poll, Arena *arena, Scene *scene, Error *error)
{
    Settings changes = {.arena = arena};
    for (const Key *key = base->lesson->keys; key->name; key++)
        if (key->type != VALUE_CHOICE)
            settings_share(&changes, (Setting){key->name, "", .rank = RANK_USER});
    return scene_vary(base, &changes, poll, arena, scene, error);
}

const char *scene_value(const Scene *scene, const char *key)
{
    const Setting *setting = settings_find(&scene->keys, key);
    const Key *declared = keys_find(scene->lesson->keys, key);
    if (setting)
        return setting->value;
    return declared && declared->type == VALUE_CHOICE ? declared->choices[0] : "";
}
