/* An indented key is read as more of the value above it, which its writer seldom means. */
#include "scene/scene.h"

#include <string.h>

#include "base/language.h"

/* A later line of the value that would be a key, were it not indented; else empty. */
static Span find_stray_key(const Lesson *lesson, const Setting *setting, bool is_prose)
{
    for (const char *at = setting->value; setting->last_line > 0 && (at = strchr(at, '\n'));) {
        at++;
        const Span line = {at, strcspn(at, "\n")};
        Span key;
        Span value;
        if (setting_split(line, &key, &value) &&
            (is_prose || line.start[strcspn(line.start, ":=")] == '=') &&
            scene_accepts_key(lesson, label("%.*s", (int)min_size(key.length, 20), key.start).text))
            return line;
    }
    return (Span){0};
}

static bool is_prose(const Setting *setting)
{
    return is_prose_key(span_of(setting->key));
}

bool scene_check_indents(const Settings *given, const Lesson *lesson, Error *error)
{
    for (const Setting *setting = given->items; setting < given->items + given->count; setting++) {
        const Span line = is_prose(setting) || strchr(setting->value, '{')
                              ? (Span){0}
                              : find_stray_key(lesson, setting, false);
        if (line.start)
            return fail_at(error, setting->origin,
                           _("%s is indented, so it is read as more of %s; to make it a key, take "
                             "away the indent"),
                           span_quote(line).text, setting->key);
    }
    return true;
}

const char *scene_gather_doubts(const Settings *given, const Lesson *lesson, const char *of_readers,
                                Arena *arena)
{
    Text doubts = text_new(arena);
    text_add(&doubts, "%s", of_readers);
    for (const Setting *setting = given->items; setting < given->items + given->count; setting++) {
        const Span line = is_prose(setting) ? find_stray_key(lesson, setting, true) : (Span){0};
        if (line.start)
            text_say(&doubts,
                     _("%s is indented, so it is read as more of %s. To make it a key, take "
                       "away the indent."),
                     span_quote(line).text, setting->key);
        if (setting->doubt && settings_find(given, setting->key) == setting)
            text_say(&doubts, "%s", setting->doubt);
    }
    return doubts.chars;
}
