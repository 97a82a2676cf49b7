#include "scene/stops.h"

#include <string.h>

#include "base/language.h"

enum { MOST_STOPS = 10000 };

/* A stop may be some other words too, and the message says so. */
static bool read_end(Span text, const char *name, bool is_stop, Step *step, Error *error)
{
    *step = STEP_LAST;
    if (span_is(text, "last"))
        return true;
    return read_number(text, name, (Range){0, INT64_C(1000000000000000000)}, step, error) ||
           fail(error,
                is_stop ? _("%s; \"last\" is accepted too, and so are \"events\" and \"all\"")
                        : _("%s; \"last\" is accepted too"),
                error->message);
}

bool read_step(Span text, const char *name, Step *step, Error *error)
{
    return read_end(text, name, false, step, error);
}

static bool read_range(Span text, const char *name, bool is_stop, StepRange *range, Error *error)
{
    const char *end = text.start + text.length;
    const char *dash = text.length > 0 ? memchr(text.start + 1, '-', text.length - 1) : NULL;
    return read_end(span_between(text.start, dash ? dash : end), name, is_stop, &range->first,
                    error) &&
           read_end(dash ? span_between(dash + 1, end) : text, name, is_stop, &range->last,
                    error) &&
           (range->first <= range->last ||
            fail(error, _("the range %s runs backwards"), span_quote(text).text));
}

bool read_step_range(Span text, const char *name, StepRange *range, Error *error)
{
    return read_range(text, name, false, range, error);
}

/* "0 - 6" is one range. */
static const char *close_up_dashes(const char *text, Arena *arena)
{
    char *closed = NEW(arena, char, strlen(text) + 1);
    for (size_t length = 0; *text; text++) {
        while (*text == '-' && length > 0 && closed[length - 1] == ' ')
            closed[--length] = '\0';
        if (*text != ' ' || length == 0 || closed[length - 1] != '-')
            closed[length++] = *text;
    }
    return closed;
}

bool stops_read(const char *text, Arena *arena, Stops *stops, Error *error)
{
    if (list_count(span_of(text)) > MOST_STOPS)
        return fail(error,
                    PLURAL("stops has more than %s entry; write ranges, as in 0-600",
                           "stops has more than %s entries; write ranges, as in 0-600", MOST_STOPS),
                    label_grouped(MOST_STOPS).text);
    *stops = (Stops){.text = close_up_dashes(source_plain(text, arena), arena)};
    Span list = span_of(stops->text);
    if (!list_lacks_thousands(list, error))
        return false;
    for (Span item; list_next(&list, &item);) {
        StepRange range = {0, span_is(item, "all") ? STEP_LAST : 0};
        if (span_is(item, "events")) {
            stops->has_events = true;
            continue;
        }
        if (!span_is(item, "all") && !span_is(item, "first") &&
            !read_range(item, "stops", true, &range, error))
            return false;
        APPEND(arena, stops->ranges, stops->count, range);
    }
    return stops->count > 0 || stops->has_events ||
           fail(error, _("stops has no value; write steps, as in 0-6, events, last"));
}

bool stops_hold(const Stops *stops, const Lesson *lesson, const Moment *moment, Step last)
{
    for (const StepRange *range = stops->ranges; range && range < stops->ranges + stops->count;
         range++)
        if (moment->step >= min_int64(range->first, last) && moment->step <= range->last)
            return true;
    return !stops->text || (stops->has_events && lesson->events & AT(moment->kind));
}

/* The nearest step beyond `from` that a range names, or -1. It may lie past the end of the run. */
static Step nearest_named(const Stops *stops, Step from, Direction direction)
{
    if (!stops->text)
        return from + direction;
    Step nearest = -1;
    for (size_t i = 0; i < stops->count; i++) {
        const StepRange range = stops->ranges[i];
        const Step step = max_int64(range.first, min_int64(from + direction, range.last));
        const bool is_beyond = direction == FORWARD ? step > from : step < from;
        if (is_beyond && (nearest < 0 || (step < nearest) == (direction == FORWARD)))
            nearest = step;
    }
    return nearest;
}

typedef struct {
    Kinds events;
    Step named;
} NextStop;

static bool is_next_stop(const void *context, const Moment *moment)
{
    const NextStop *stop = context;
    return moment->step == stop->named || stop->events & AT(moment->kind);
}

Lookup stops_go(const Stops *stops, Player *player, Direction direction)
{
    const Step from = player->current;
    Step target = nearest_named(stops, from, direction);
    const NextStop stop = {player->lesson->events, target};
    Step event;
    const Lookup lookup =
        stops->has_events ? player_find(player, direction, (Sought){is_next_stop, &stop}, &event)
                          : LOOKUP_NONE;
    if (lookup == LOOKUP_FOUND)
        target = event;
    if (lookup == LOOKUP_CANCELLED || (target >= 0 && !player_seek(player, target)))
        return LOOKUP_CANCELLED;
    return player->current == from ? LOOKUP_NONE : LOOKUP_FOUND;
}
