/* Changes one scene of a scenario file, and leaves every other line as its author wrote it. */
#include <string.h>

#include "base/language.h"
#include "scene/chart.h"
#include "scene/saving.h"

/* A value of NULL takes the key away. */
typedef struct {
    const char *key, *value;
} Change;

typedef struct {
    Source source;
    const Settings *section;
    Change *changes;
    size_t count;
    Arena *arena;
} Revision;

static void change(Revision *revision, const char *key, const char *value)
{
    APPEND(revision->arena, revision->changes, revision->count,
           (Change){key, value && *value ? value : NULL});
}

static const Change *find_change(const Revision *revision, const char *key)
{
    for (size_t i = 0; i < revision->count; i++)
        if (strcmp(revision->changes[i].key, key) == 0)
            return &revision->changes[i];
    return NULL;
}

/* A chart's input is only one of its points, so a chart is known by the keys that make it. */
static const char *saved_value(const Scene *scene, const char *key)
{
    if (!scene->chart)
        return scene_value(scene, key);
    const Setting *setting = settings_find(&scene->chart->keys, key);
    return setting ? setting->value : "";
}

/* The first key that has different values in the two, or NULL. */
static const Key *first_difference(const Scene *one, const Scene *other, const Key *key)
{
    while (key->name && strcmp(saved_value(one, key->name), saved_value(other, key->name)) == 0)
        key++;
    return key->name ? key : NULL;
}

/* `old` is NULL if the scene in the file is of no use to compare with. */
static void list_changes(Revision *revision, const Scene *scene, const Scene *old)
{
    const Key *keys = scene->lesson->keys;
    const Settings *section = revision->section;
    const bool has_tree_height = scene_key_for(scene->lesson, "height") != NULL;
    const bool is_random = settings_find(section, "seed") || settings_find(section, "count") ||
                           (has_tree_height && settings_find(section, "height"));
    if (old && is_random && first_difference(scene, old, keys))
        old = NULL;
    if (!old) {
        change(revision, "seed", NULL);
        change(revision, "count", NULL);
        if (has_tree_height)
            change(revision, "height", NULL);
    }
    for (const Key *key = keys; key->name; key++)
        if (!old || first_difference(scene, old, key) == key)
            change(revision, key->name,
                   old || settings_find(&scene->keys, key->name) ? scene_value(scene, key->name)
                                                                 : NULL);
    for (size_t i = 0; scene->saying_count == 0 && i < section->count; i++)
        if (is_saying_key(span_of(section->items[i].key))) /* it was said of another input */
            change(revision, section->items[i].key, NULL);
    if (!old || old->step != scene->step)
        change(revision, "step",
               span_copy(revision->arena, span_of(label_number(scene->step).text)));
    const char *rival = scene->comparison ? scene->comparison->changes : "";
    if (!old || strcmp(rival, old->comparison ? old->comparison->changes : "") != 0)
        change(revision, "compare", rival);
}

static void list_chart_changes(Revision *revision, const Scene *scene, const Scene *old)
{
    const Key *const tables[] = {scene->lesson->keys, scene_keys};
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        for (const Key *key = tables[i]; key->name; key++)
            if (chart_depends_on(key->name) &&
                (!old || !old->chart || first_difference(scene, old, key) == key))
                change(revision, key->name, saved_value(scene, key->name));
}

static const Setting *setting_on_line(const Settings *section, size_t line)
{
    for (size_t i = 0; i < section->count; i++)
        if (line >= section->items[i].origin.line && line <= section->items[i].last_line)
            return &section->items[i];
    return NULL;
}

/* What a line that goes has to leave behind: its comment, or itself as one. */
static void keep_comment(Span line, bool keeps_all, Text *text)
{
    line = span_trim(line);
    const char *end = line.start + line.length;
    const char *start = line.start;
    while (start < end &&
           !(start == line.start ? source_is_comment(start) : *start == '#' && is_space(start[-1])))
        start++;
    if (keeps_all && start > line.start)
        text_add(text, "# %s\n", span_copy(text->arena, line));
    else if (start < end)
        text_add(text, "%s\n", span_copy(text->arena, span_between(start, end)));
}

/* A key that is indented further than the one before it would be read as more of that one. */
static void write_indented(Text *text, int indent, const Change *changed)
{
    Text lines = text_new(text->arena);
    setting_write(&lines, changed->key, changed->value);
    for (const char *at = lines.chars; *at; at += strcspn(at, "\n") + 1)
        text_add(text, "%*s%.*s\n", indent, "", (int)strcspn(at, "\n"), at);
}

static void write_revised(const Revision *revision, Text *text)
{
    const Settings *section = revision->section;
    const size_t last_line = section->items[section->count - 1].last_line;
    size_t number = 1;
    int indent = 0;
    text_clear(text);
    for (const char *at = revision->source.text; *at; number++) {
        const Span line = {at, strcspn(at, "\n")};
        const Setting *setting = setting_on_line(section, number);
        const Change *changed = setting ? find_change(revision, setting->key) : NULL;
        if (setting && number == setting->origin.line)
            indent = (int)strspn(at, " \t");
        at += line.length + (at[line.length] == '\n');
        if (changed) {
            keep_comment(line,
                         !changed->value && (keys_find(scene_keys, changed->key) ||
                                             is_saying_key(span_of(changed->key))),
                         text);
        } else {
            text_add_bytes(text, line.start, line.length);
            text_add(text, "\n");
        }
        for (const Change *each = revision->changes; each < revision->changes + revision->count;
             each++) {
            const bool is_new = number == last_line && !settings_find(section, each->key);
            if (each->value && (is_new || (each == changed && number == setting->last_line)))
                write_indented(text, indent, each);
        }
    }
}

static bool reads_back(const Scene *scene, const char *name, const Text *text, size_t index,
                       Poll poll, Error *error)
{
    Lecture lecture;
    if (!lecture_read((Source){name, text->chars}, &(Request){.poll = poll}, text->arena, &lecture,
                      error))
        return false;
    const Key *key = first_difference(scene, &lecture.scenes[index], scene->lesson->keys);
    return !key || fail(error,
                        _("the key %s above the first scene would change this one; save it in a "
                          "file of its own"),
                        key->name);
}

bool scene_revise(const Scene *scene, Source source, size_t index, Poll poll, Text *text,
                  Error *error)
{
    Scenario scenario;
    Deck deck;
    Lecture old;
    if (!lecture_parse(source, text->arena, &deck, &scenario, error))
        return false;
    const bool is_comparable =
        lecture_read(source, &(Request){.poll = poll}, text->arena, &old, error) &&
        old.scenes[index].lesson == scene->lesson;
    Revision revision = {
        source, scenario_section(&scenario, index) ? &scenario.scenes[index] : &scenario.shared,
        .arena = text->arena};
    if (revision.section->count == 0)
        return fail(error, _("%s no longer holds this scene; save it under another name"),
                    source.name);
    if (!is_comparable)
        change(&revision, "lesson", scene->lesson->name);
    (scene->chart ? list_chart_changes : list_changes)(&revision, scene,
                                                       is_comparable ? &old.scenes[index] : NULL);
    write_revised(&revision, text);
    while (!reads_back(scene, source.name, text, index, poll, error)) {
        if (!error->key || find_change(&revision, error->key) ||
            (strcmp(error->key, "stops") != 0 && !is_saying_key(span_of(error->key))))
            return false;
        change(&revision, error->key, NULL); /* it names a step that the new run lacks */
        write_revised(&revision, text);
    }
    return true;
}
