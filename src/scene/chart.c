/* From the keys `vary` and `compare` to the points and the lines of a chart. */
#include "scene/chart.h"

#include <string.h>

#include "base/language.h"
#include "engine/tutor.h"

bool chart_is_wanted(const Settings *given)
{
    const Setting *mode = settings_find(given, "mode");
    return mode ? span_is(span_trim(span_of(mode->value)), "chart")
                : settings_find(given, "vary") != NULL;
}

bool chart_depends_on(const char *key)
{
    return !span_is_among(span_of(key), "lesson title note step stops lang") &&
           !is_saying_key(span_of(key));
}

Settings settings_with(const Settings *keys, const char *key, int64_t number, Rank rank,
                       Arena *arena)
{
    Settings with = {.arena = arena};
    for (size_t i = 0; i < keys->count; i++)
        if (strcmp(keys->items[i].key, key) != 0)
            settings_share(&with, keys->items[i]);
    settings_add(&with, (Setting){key, label_number(number).text, .rank = rank});
    return with;
}

static bool can_vary(const Lesson *lesson, const Key *key)
{
    return key->type == VALUE_NUMBER && strcmp(key->name, "seed") != 0 &&
           scene_accepts_key(lesson, key->name);
}

/* The key of that name, or NULL; `choice` gets the names of all that can be varied. */
static const Key *find_varied(const Lesson *lesson, Span name, Text *choice)
{
    const Key *const tables[] = {lesson->keys, scene_keys};
    const Key *found = NULL;
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        for (const Key *key = tables[i]; key->name; key++)
            if (can_vary(lesson, key)) {
                text_add(choice, "%s%s", choice->length > 0 ? ", " : "", key->name);
                found = span_is(name, key->name) ? key : found;
            }
    return found;
}

/* `name` may be empty. */
static bool check_varied(const Lesson *lesson, Span name, Arena *arena, const char **key,
                         Error *error)
{
    Text choice = text_new(arena);
    const Key *found = find_varied(lesson, name, &choice);
    if (choice.length == 0)
        return fail(error, _("%s has no size that a chart could vary; compare two runs instead"),
                    lesson->name);
    if (name.length == 0)
        return fail(error,
                    _("a chart needs a key to vary, written KEY=A-B after --vary or vary =; %s has "
                      "these: %s"),
                    lesson->name, choice.chars);
    if (!found)
        return fail(error, _("%s has no number %s to vary; it has these: %s"), lesson->name,
                    span_quote(name).text, choice.chars);
    *key = found->name;
    return true;
}

/* Both ends, and the round numbers between them. */
static void spread_points(Chart *chart, Range range, Arena *arena)
{
    const int64_t stride = round_stride((double)(range.max - range.min) / MOST_POINTS);
    for (int64_t place = range.min; place < range.max; place += stride - place % stride)
        APPEND(arena, chart->places, chart->count, place);
    APPEND(arena, chart->places, chart->count, range.max);
}

static bool read_vary(const Lesson *lesson, const char *text, Chart *chart, Arena *arena,
                      Error *error)
{
    const Range any = {0, INT64_C(1000000000000000000)};
    Span name = {0};
    Span ends = {0};
    Range range;
    if (!setting_split(span_of(source_plain_item(text, arena)), &name, &ends))
        name = (Span){0};
    if (!check_varied(lesson, name, arena, &chart->key, error))
        return false;
    const char *dash = memchr(ends.start, '-', ends.length);
    if (!dash)
        return fail(error, _("%s is not a range; write it like %s=2-8"), span_quote(ends).text,
                    chart->key);
    if (!read_number(span_trim(span_between(ends.start, dash)), chart->key, any, &range.min,
                     error) ||
        !read_number(span_trim(span_between(dash + 1, ends.start + ends.length)), chart->key, any,
                     &range.max, error))
        return false;
    if (range.min > range.max)
        return fail(error, _("the range %s runs backwards; put the smaller number first"),
                    span_quote(ends).text);
    spread_points(chart, range, arena);
    return true;
}

/*
 * Keys that fit no point are a mistake, and not a limit. The first point may be too small, and
 * the second of the wrong parity, so a few are tried; the error is that of the first.
 */
static bool prepare_any_point(const Chart *chart, const Settings *keys, Rank rank, Poll poll,
                              Arena *arena, Scene *scene, Error *error)
{
    const size_t points[] = {0, 1, 2, 3, chart->count / 2, chart->count - 1};
    Error later = {0};
    for (size_t i = 0; i < min_size(COUNT_OF(points), chart->count); i++) {
        const Settings at = settings_with(keys, chart->key, chart->places[points[i]], rank, arena);
        Error *why = i == 0 ? error : &later;
        if (scene_prepare(&at, poll, arena, scene, why) && scene_can_step(scene, why))
            return true;
        if (why->is_cancelled)
            return fail_cancelled(error);
    }
    return false;
}

/* Not if a random input, or a rival form, has put another value in its place. */
static bool still_holds(const Setting *setting, const Scene *scene)
{
    if (!keys_find(scene->lesson->keys, setting->key))
        return span_is_among(span_of(setting->key), "seed count height");
    const Setting *chosen = settings_find(&scene->keys, setting->key);
    return chosen && (chosen->origin.line == setting->origin.line ||
                      strcmp(chosen->value, setting->value) == 0);
}

static void set(Settings *keys, const char *key, const char *value)
{
    settings_replace(keys, (Setting){key, value, .rank = RANK_SCENE});
}

/* All get one rank, so that they mean the same once they are saved. */
static void gather_keys(const Settings *given, const Scene *scene, Chart *chart)
{
    for (size_t i = 0; i < given->count; i++) {
        const Setting *setting = &given->items[i];
        if (settings_find(given, setting->key) == setting &&
            strcmp(setting->key, chart->key) != 0 && still_holds(setting, scene))
            set(&chart->keys, setting->key, setting->value);
    }
}

/* A board may be drawn with bars, so one parts two comparisons only if a KEY= follows it. */
static const char *end_of_rival(const char *text)
{
    const char *bar = strchr(text, '|');
    for (Span key, value; bar && !setting_split(span_trim(span_of(bar + 1)), &key, &value);)
        bar = strchr(bar + 1, '|');
    return bar ? bar : text + strlen(text);
}

/* Adds to `changed` the keys in which it differs. */
static bool add_rival(Chart *chart, const Scene *scene, const char *text, Settings *changed,
                      Poll poll, Error *error)
{
    Arena *arena = changed->arena;
    const Settings *own = &chart->lines[0].keys;
    Settings changes = {.arena = arena};
    Settings keys = {.arena = arena};
    const Lesson *lesson = scene->lesson;
    const char *varied;
    if (!comparison_read_changes(lesson, text, &changes, error) ||
        (settings_find(&changes, "lesson") && !scene_find_lesson(&changes, &lesson, error)) ||
        !check_varied(lesson, span_of(chart->key), arena, &varied, error))
        return false;
    if (settings_find(&changes, varied))
        return fail(error, _("%s is the key that is varied; name another"), varied);

    for (size_t i = 0; i < own->count; i++)
        if (scene_accepts_key(lesson, own->items[i].key) &&
            !settings_find(&changes, own->items[i].key))
            settings_share(&keys, own->items[i]);
    for (size_t i = 0; i < changes.count; i++) {
        settings_replace(changed, changes.items[i]);
        if (changes.items[i].value[0])
            set(&keys, changes.items[i].key, changes.items[i].value);
    }
    set(&keys, "lesson", lesson->name);

    Text name = text_new(arena);
    Text header = text_new(arena);
    const char *unit = lesson->tutor->cost_unit;
    const bool has_same_unit = strcmp(unit, scene->lesson->tutor->cost_unit) == 0;
    text_add(&name, has_same_unit ? "%s" : "%s (%s)", text, _(unit));
    text_add(&header, has_same_unit ? "%s" : "%s (%s)", text, unit);
    chart->lines[chart->line_count++] = (ChartLine){name.chars, header.chars, keys};
    return prepare_any_point(chart, &keys, RANK_SCENE, poll, arena, &(Scene){0}, error);
}

static bool add_rivals(Chart *chart, const Scene *scene, const char *text, Poll poll, Arena *arena,
                       Error *error)
{
    Settings changed = {.arena = arena};
    for (const char *at = source_plain_item(text, arena), *end;; at = end + 1) {
        end = end_of_rival(at);
        if (chart->line_count == MOST_MEASURED_LINES)
            return fail(error,
                        PLURAL("a chart has room for %d run to compare with, and no more",
                               "a chart has room for %d runs to compare with, and no more",
                               MOST_MEASURED_LINES - 1),
                        MOST_MEASURED_LINES - 1);
        if (!add_rival(chart, scene, span_copy(arena, span_trim(span_between(at, end))), &changed,
                       poll, error))
            return comparison_blame_rival(error);
        if (!*end)
            break;
    }
    chart->lines[0].name =
        span_copy(arena, span_of(comparison_name_side(scene, &changed, true, arena).text));
    chart->lines[0].header =
        span_copy(arena, span_of(comparison_name_side(scene, &changed, false, arena).text));
    return true;
}

static bool blame(const Setting *setting, Error *error)
{
    if (setting)
        error_locate(error, setting->origin);
    return false;
}

bool chart_prepare(const Settings *given, Poll poll, Arena *arena, Scene *scene, Error *error)
{
    const Setting *vary = settings_find(given, "vary");
    const Setting *compare = settings_find(given, "compare");
    const Lesson *lesson;
    Chart *chart = NEW(arena, Chart, 1);
    if (!scene_find_lesson(given, &lesson, error))
        return false;
    if (!read_vary(lesson, vary ? vary->value : "", chart, arena, error) || !vary)
        return blame(vary ? vary : settings_find(given, "mode"), error);

    Settings stepless = {.arena = arena};
    for (size_t i = 0; i < given->count; i++)
        if (!span_is_among(span_of(given->items[i].key), "step stops"))
            settings_add(&stepless, given->items[i]);
    if (!prepare_any_point(chart, &stepless, vary->rank, poll, arena, scene, error))
        return blame(vary, error);
    scene->mode = MODE_CHART;
    scene->chart = chart;

    chart->keys.arena = arena;
    gather_keys(&stepless, scene, chart);
    chart->unit = _(lesson->tutor->cost_unit);
    chart->lines[chart->line_count++] =
        (ChartLine){chart->unit, lesson->tutor->cost_unit, {.arena = arena}};
    settings_share_all(&chart->lines[0].keys, &chart->keys);
    set(&chart->lines[0].keys, "lesson", lesson->name);

    set(&chart->keys, "mode", "chart");
    set(&chart->keys, "vary", span_copy(arena, span_of(vary->value)));
    if (!compare)
        return true;
    set(&chart->keys, "compare", span_copy(arena, span_of(compare->value)));
    return add_rivals(chart, scene, compare->value, poll, arena, error) || blame(compare, error);
}
