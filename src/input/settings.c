#include "input/settings.h"

#include <string.h>

#include "base/language.h"

void settings_add(Settings *settings, Setting setting)
{
    setting.key = span_copy(settings->arena, span_of(setting.key));
    setting.value = span_copy(settings->arena, span_of(setting.value));
    settings_share(settings, setting);
}

void settings_share(Settings *settings, Setting setting)
{
    APPEND(settings->arena, settings->items, settings->count, setting);
}

void settings_share_all(Settings *settings, const Settings *more)
{
    for (size_t i = 0; i < more->count; i++)
        settings_share(settings, more->items[i]);
}

void settings_replace(Settings *settings, Setting setting)
{
    const Setting *old = settings_find(settings, setting.key);
    if (old)
        settings->items[old - settings->items] = setting;
    else
        settings_share(settings, setting);
}

void settings_remove(Settings *settings, const char *key)
{
    const size_t index = (size_t)(settings_find(settings, key) - settings->items);
    memmove(&settings->items[index], &settings->items[index + 1],
            (--settings->count - index) * sizeof *settings->items);
}

const Setting *settings_find(const Settings *settings, const char *key)
{
    const Setting *found = NULL;
    for (size_t i = 0; i < settings->count; i++) {
        const Setting *setting = &settings->items[i];
        if (strcmp(setting->key, key) == 0 && (!found || setting->rank >= found->rank))
            found = setting;
    }
    return found;
}

bool is_saying_key(Span key)
{
    return key.length >= 3 && span_is((Span){key.start, 3}, "say") &&
           (key.length == 3 || is_space(key.start[3]) || is_digit(key.start[3]));
}

bool is_prose_key(Span key)
{
    return span_is_among(key, "title note") || is_saying_key(key);
}

bool setting_split(Span text, Span *key, Span *value)
{
    text = span_trim(text);
    const char *end = text.start + text.length;
    const char *at = text.start;
    while (at < end && (is_letter(*at) || (at > text.start && (is_digit(*at) || *at == '_'))))
        at++;
    *key = span_between(text.start, at);
    while (at < end && (*at == ' ' || *at == '\t'))
        at++;
    if (span_is(*key, "say")) {
        while (at < end && (is_letter(*at) || is_digit(*at) || strchr(" \t-,", *at)))
            at++;
        *key = span_trim(span_between(text.start, at));
    }
    if (key->length == 0 || at == end || (*at != '=' && *at != ':'))
        return false;
    *value = span_trim(span_between(at + 1, end));
    return true;
}

static const char *const quotes[][2] = {
    {"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}, {"„", "“"}, {"«", "»"},
};

static Span unquote(Span value)
{
    for (size_t i = 0; i < COUNT_OF(quotes); i++) {
        const size_t size = strlen(quotes[i][0]);
        if (value.length < 2 * size || memcmp(value.start, quotes[i][0], size) != 0)
            continue;
        /* The quote must close at the very end: "yes" or "no" is not a quoted value. */
        const char *close = strstr(value.start + size, quotes[i][1]);
        if (close == value.start + value.length - size)
            return span_trim(span_between(value.start + size, close));
    }
    return value;
}

bool settings_accept(Settings *settings, Span key, Span value, Origin origin, Rank rank,
                     Error *error)
{
    const Span step =
        is_saying_key(key) ? span_trim((Span){key.start + 3, key.length - 3}) : (Span){0};
    const Label saying = label("say %.*s", (int)step.length, step.length > 0 ? step.start : "");
    char *name = span_copy(settings->arena, step.length > 0 ? span_of(saying.text) : key);
    for (char *at = name; *at; at++)
        *at = to_lower(*at);

    const Setting *earlier = settings_find(settings, name);
    if (earlier && earlier->rank == rank && origin.file)
        return fail_at(error, origin, _("%s is given twice, first on line %zu; keep one of them"),
                       name, earlier->origin.line);
    if (earlier && earlier->rank == rank)
        return fail(error, _("%s is given twice; keep one of them"), name);

    char *plain = source_plain_spaces(value, settings->arena);
    const Setting setting = {name, span_cut_out(plain, unquote(span_trim(span_of(plain)))), origin,
                             .rank = rank};
    if (utf8_find_invalid(setting.value))
        return fail_at(error, origin, _("the value of %s is not Unicode text; use UTF-8"), name);
    settings_share(settings, setting);
    return true;
}

/* The value, in quotes if it would otherwise lose its own on being read. */
static const char *setting_quote(const char *value, Arena *arena)
{
    Text quoted = text_new(arena);
    const bool needs_quotes = unquote(span_of(value)).start != value;
    for (size_t i = 0; needs_quotes && quoted.length == 0 && i < COUNT_OF(quotes); i++)
        if (!strstr(value, quotes[i][1]))
            text_add(&quoted, "%s%s%s", quotes[i][0], value, quotes[i][1]);
    return quoted.length > 0 ? quoted.chars : value;
}
void setting_write(Text *text, const char *key, const char *value)
{
    text_add(text, "%s = ", key);
    const char *at = setting_quote(value, text->arena);
    for (size_t length; at[length = strcspn(at, "\t\r\n")]; at += length + 1) {
        /* A line that starts with ; or # may be a comment in a file, and a lone CR a line end. */
        const char *next = at + length + strspn(at + length, " \t\r\n");
        const bool may_begin_line = !source_is_comment(next) || (source_is_comment_in_value(next) &&
                                                                 !is_prose_key(span_of(key)));
        text_add_bytes(text, at, length);
        text_add(text, at[length] == '\n' && may_begin_line ? "\n    " : " ");
    }
    text_add_bytes(text, at, strlen(at));
    text_add(text, "\n");
}
