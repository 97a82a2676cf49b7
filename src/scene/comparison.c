#include "base/language.h"
#include "scene/scene.h"

#include <string.h>

static bool is_break(char c)
{
    return is_space(c) || c == ',' || c == ';';
}

static bool names_key(const Lesson *lesson, Span word)
{
    for (const Key *key = lesson->keys; key->name; key++)
        if (span_is(word, key->name))
            return true;
    return span_is(word, "lesson") || span_is(word, "seed");
}

/*
 * A value may hold spaces and colons, so the next pair begins only where a word meets an =, or,
 * after a pair written with a colon, where a key meets a colon.
 */
static const char *next_pair(const Lesson *lesson, const char *own_mark)
{
    const char *value = own_mark + 1;
    const char *marks = *own_mark == ':' ? "=:" : "=";
    for (const char *mark = strpbrk(value, marks); mark; mark = strpbrk(mark + 1, marks)) {
        const char *start = mark;
        while (start > value && is_space(start[-1]))
            start--;
        while (start > value && is_letter(start[-1]))
            start--;
        if (start > value && is_break(start[-1]) &&
            (*mark == '=' || names_key(lesson, span_trim(span_between(start, mark)))))
            return start;
    }
    return value + strlen(value);
}

bool comparison_read_changes(const Lesson *lesson, const char *text, Settings *changes,
                             Error *error)
{
    do {
        Span key;
        Span value;
        if (!setting_split(span_of(text), &key, &value))
            return fail(error, _("%s is not KEY=VALUE; name what differs, as in order=best"),
                        span_quote(span_of(text)).text);
        text = next_pair(lesson, strpbrk(key.start, "=:"));
        value.length = text > value.start ? (size_t)(text - value.start) : 0;
        while (value.length > 0 && is_break(value.start[value.length - 1]))
            value.length--;
        if (scene_key_for(lesson, span_copy(changes->arena, key)) && !span_is(key, "lesson") &&
            !span_is(key, "seed"))
            return fail(error, _("%s does not change a run"), span_quote(key).text);
        if (!settings_accept(changes, key, value, (Origin){0}, RANK_USER, error))
            return false;
    } while (*text);
    return true;
}

Label comparison_name_side(const Scene *scene, const Settings *changes, bool is_translated,
                           Arena *arena)
{
    Text name = text_new(arena);
    for (size_t i = 0; i < changes->count; i++) {
        const char *key = changes->items[i].key;
        const char *value = scene_value(scene, key);
        if (strcmp(key, "lesson") == 0)
            text_say(&name, "%s", scene->lesson->name);
        else if (value[0])
            text_say(&name, "%s=%s", key, value);
        else if (keys_find(scene->lesson->keys, key))
            /* TRANSLATORS: names the run in which the key %s is not given. */
            text_say(&name, is_translated ? _("no %s") : "no %s", key);
    }
    return label("%s", name.length > 0 ? name.chars
                       : is_translated ? _("this input")
                                       : "this input");
}

/* The word in which `value` first differs from `other`, and all after it. */
static const char *from_difference(const char *value, const char *other)
{
    size_t same = 0;
    while (value[same] && value[same] == other[same])
        same++;
    while (same > 0 && !is_separator(value[same - 1]))
        same--;
    return value + same;
}

static Label differing_values(const Scene *scene, const Scene *other, const Settings *changes,
                              Arena *arena)
{
    Text values = text_new(arena);
    if (scene->lesson != other->lesson)
        text_say(&values, "%s", scene->lesson->name);
    for (size_t i = 0; i < changes->count; i++) {
        const char *key = changes->items[i].key;
        const char *value = scene_value(scene, key);
        const char *rest = from_difference(value, scene_value(other, key));
        if (value[0] && strcmp(value, scene_value(other, key)) != 0)
            text_say(&values, "%s%s", rest > value ? "…" : "", rest);
    }
    return label("%s", values.chars);
}

bool comparison_blame_rival(Error *error)
{
    return !error->is_cancelled &&
           fail_key(error, "compare", _("in the run to compare with: %s"), error->message);
}

bool comparison_prepare(const Scene *scene, const char *changes, Poll poll, Arena *arena,
                        const Comparison **comparison, Error *error)
{
    Comparison *made = NEW(arena, Comparison, 1);
    Settings settings = {.arena = arena};
    made->changes = source_plain_item(changes, arena);
    if (!comparison_read_changes(scene->lesson, made->changes, &settings, error) ||
        !scene_vary(scene, &settings, poll, arena, &made->rival, error))
        return comparison_blame_rival(error);
    made->rival.title = scene->title;
    made->rival.stops = scene->stops;
    made->names[0] = comparison_name_side(scene, &settings, true, arena);
    made->names[1] = settings_find(&settings, "seed")
                         ? label("%s", made->changes)
                         : comparison_name_side(&made->rival, &settings, true, arena);
    made->values[0] = differing_values(scene, &made->rival, &settings, arena);
    made->values[1] = differing_values(&made->rival, scene, &settings, arena);
    for (size_t i = 0; i < COUNT_OF(made->values); i++)
        if (!made->values[i].text[0])
            made->values[i] = made->names[i];
    *comparison = made;
    return true;
}

bool comparison_read(const Settings *given, Poll poll, Arena *arena, Scene *scene, Error *error)
{
    const Setting *changes = settings_find(given, "compare");
    if (!changes ||
        comparison_prepare(scene, changes->value, poll, arena, &scene->comparison, error))
        return true;
    error_locate(error, changes->origin);
    return false;
}
