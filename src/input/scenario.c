#include "input/scenario.h"

#include <string.h>

#include "base/language.h"
#include "input/list.h"

/* No lesson has nearly so many; the limit keeps the search for a repeated key short. */
enum { MAX_KEYS = 100 };

/* The largest tree, with a line for every leaf and bracket. */
enum { MAX_LINES = 3100000 };

typedef struct {
    Scenario *scenario;
    Arena *arena;
    Origin origin;

    /* The setting being read, while `key.start` is set. */
    Span key;
    Text value;
    Origin key_origin;
    size_t key_indent, last_line;
    int64_t open_brackets, open_braces;
    bool is_prose;  /* brackets and bare lines mean nothing in a sentence */
    bool is_column; /* its last line had no indent */
} Reader;

/* How many more brackets it opens than it closes. */
static int64_t bracket_balance(Span line)
{
    static const int8_t change[UINT8_MAX + 1] = {['['] = 1, ['('] = 1, [']'] = -1, [')'] = -1};
    int64_t balance = 0;
    for (size_t i = 0; i < line.length; i++)
        balance += change[(unsigned char)line.start[i]];
    return balance;
}

/* Up to a # that stands after a space and outside quotes. */
static Span without_comment(Span line)
{
    bool is_quoted = false;
    const bool has_mark = memchr(line.start, '#', line.length);
    for (size_t i = 0; has_mark && i < line.length; i++) {
        is_quoted ^= line.start[i] == '"';
        if (!is_quoted && i > 0 && line.start[i] == '#' && is_space(line.start[i - 1]) &&
            source_is_comment(line.start + i))
            return span_trim((Span){line.start, i});
    }
    return line;
}

/* A { at the end of a line begins a block, as in JSON and DOT, which runs to its }. */
static void count_braces(Reader *reader, Span line)
{
    if (reader->open_braces == 0 && (line.length == 0 || line.start[line.length - 1] != '{'))
        return;
    for (size_t i = 0; i < line.length; i++)
        reader->open_braces +=
            (line.start[i] == '{') - (line.start[i] == '}' && reader->open_braces > 0);
}

static void add_to_value(Reader *reader, Span line)
{
    if (!reader->is_prose) {
        line = without_comment(line);
        reader->open_brackets += bracket_balance(line);
        count_braces(reader, line);
    }
    if (reader->value.length > 0)
        text_add_rune(&reader->value, '\n');
    text_add_bytes(&reader->value, line.start, line.length);
    reader->last_line = reader->origin.line;
}

static bool finish_setting(Reader *reader, Error *error)
{
    if (!reader->key.start)
        return true;
    const Span key = reader->key;
    reader->key = (Span){0};
    if (reader->open_brackets > 0 || reader->open_braces > 0)
        return fail_at(error, reader->key_origin, _("a bracket in %s is never closed"),
                       span_quote(key).text);

    Scenario *scenario = reader->scenario;
    const bool in_section = scenario->count > 0;
    Settings *settings = in_section ? &scenario->scenes[scenario->count - 1] : &scenario->shared;
    if (settings->count == MAX_KEYS)
        return fail_at(
            error, reader->key_origin,
            PLURAL("a scene cannot have over %d key", "a scene cannot have over %d keys", MAX_KEYS),
            MAX_KEYS);
    if (!settings_accept(settings, key, span_of(reader->value.chars), reader->key_origin,
                         in_section ? RANK_SCENE : RANK_LECTURE, error))
        return false;
    settings->items[settings->count - 1].last_line = reader->last_line;
    return true;
}

/* At its start. */
static size_t count_letters(Span line)
{
    size_t letters = 0;
    while (letters < line.length && is_letter(line.start[letters]))
        letters++;
    return letters;
}

/* A pasted column of numbers or edges is not indented, but cannot be taken for a key. */
static bool is_bare_data(Span line)
{
    const size_t letters = count_letters(line);
    Span key;
    Span value;
    return letters < line.length && !is_space(line.start[letters]) && line.start[0] != '[' &&
           !setting_split(line, &key, &value) && !memchr(line.start, '=', line.length);
}

/* 0 while it is empty. */
static char last_of_value(const Reader *reader)
{
    return reader->value.chars[max_size(reader->value.length, 1) - 1];
}

/* A word alone may be a key that lacks its value, so it is data only where more is expected. */
static bool is_next_word(const Reader *reader, Span line)
{
    const char last = last_of_value(reader);
    return count_letters(line) == line.length &&
           (line.length == 1 || reader->is_column || last == '\0' || last == ',');
}

/* [3, 4] under [1, 2] is the next row of a tree or a list, and no title. */
static bool is_next_row(const Reader *reader, Span line)
{
    if (line.start[0] != '[')
        return false;
    const char last = last_of_value(reader);
    const bool has_numbers_only = strspn(line.start, "0123456789+-−–,;[]() \t") >= line.length;
    return last == '\0' ||
           (has_numbers_only && (last == ',' || (last == ']' && list_count(line) > 1)));
}

static bool continues_value(const Reader *reader, Span line, size_t indent)
{
    if (!reader->key.start)
        return false;
    if (indent > reader->key_indent || reader->open_brackets > 0 || reader->open_braces > 0)
        return true;
    if (reader->is_prose)
        return false;
    return is_bare_data(line) || is_next_word(reader, line) || is_next_row(reader, line);
}

/* As in SEA:5. */
static bool begins_with_scored_word(Span text)
{
    Span word;
    Span score;
    return setting_split(text, &word, &score) && word.start[word.length] == ':' &&
           score.length > 0 && is_digit(word.start[word.length + 1]);
}

/* Under a list of such words, NOTE:5 could as well be one more of them as a key. */
static bool may_be_item(const Reader *reader, Span line)
{
    return reader->key.start && !reader->is_prose && begins_with_scored_word(line) &&
           (reader->value.length == 0 || begins_with_scored_word(span_of(reader->value.chars)));
}

static bool begin_section(Reader *reader, Span line, Error *error)
{
    Scenario *scenario = reader->scenario;
    if (line.start[line.length - 1] != ']')
        return fail_at(error, reader->origin, _("a scene's title must end its line with ]"));
    if (scenario->count == SCENARIO_MAX_SCENES)
        return fail_at(error, reader->origin,
                       PLURAL("a lecture cannot have over %d scene",
                              "a lecture cannot have over %d scenes", SCENARIO_MAX_SCENES),
                       SCENARIO_MAX_SCENES);

    Settings scene = {.arena = reader->arena};
    const char *title =
        span_copy(reader->arena, span_trim((Span){line.start + 1, line.length - 2}));
    settings_add(&scene, (Setting){"title", title, reader->origin, RANK_LECTURE,
                                   .last_line = reader->origin.line});
    APPEND(reader->arena, scenario->scenes, scenario->count, scene);
    return true;
}

static bool read_line(Reader *reader, Span raw, Error *error)
{
    const Span line = span_trim(raw);
    const size_t indent = (size_t)(line.start - raw.start);
    if (line.length == 0 || source_is_comment(line.start))
        return true;
    if (continues_value(reader, line, indent)) {
        reader->is_column = indent <= reader->key_indent;
        add_to_value(reader, line);
        return true;
    }
    if (may_be_item(reader, line))
        return fail_at(error, reader->origin,
                       _("%s may be a key, or more of %s; indent the line, or write a key with ="),
                       span_quote(line).text, span_quote(reader->key).text);
    if (!finish_setting(reader, error))
        return false;
    if (line.start[0] == '[')
        return begin_section(reader, line, error);

    Span value;
    if (!setting_split(line, &reader->key, &value))
        return fail_at(error, reader->origin,
                       _("%s is not KEY = VALUE, a [title] or a # comment; to continue a value, "
                         "indent the line"),
                       span_quote(line).text);
    reader->key_origin = reader->origin;
    reader->key_indent = indent;
    reader->open_brackets = reader->open_braces = 0;
    reader->is_prose = is_prose_key(reader->key);
    reader->is_column = false;
    text_clear(&reader->value);
    add_to_value(reader, value);
    return true;
}

bool scenario_read_from(const char *text, Origin origin, Arena *arena, Scenario *scenario,
                        Error *error)
{
    *scenario = (Scenario){.shared.arena = arena};
    Reader reader = {scenario, arena, origin, .value = text_new(arena)};
    for (const char *at = text; *at; reader.origin.line++) {
        const Span line = {at, strcspn(at, "\n")};
        if (reader.origin.line > MAX_LINES)
            return fail_at(error, reader.origin,
                           PLURAL("a scenario file cannot have over %s line",
                                  "a scenario file cannot have over %s lines", MAX_LINES),
                           label_grouped(MAX_LINES).text);
        if (!read_line(&reader, line, error))
            return false;
        at += line.length + (at[line.length] == '\n');
    }
    if (!finish_setting(&reader, error))
        return false;
    if (scenario->count == 0)
        APPEND(arena, scenario->scenes, scenario->count, (Settings){.arena = arena});
    return true;
}

bool scenario_read(Source source, Arena *arena, Scenario *scenario, Error *error)
{
    return scenario_read_from(source.text, (Origin){source.name, 1}, arena, scenario, error);
}

const char *scenario_section(const Scenario *scenario, size_t scene)
{
    return scenario->scenes[scene].count > 0 ? scenario->scenes[scene].items[0].value : NULL;
}
