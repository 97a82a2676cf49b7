#include "lessons/insertion/marks.h"

#include "base/language.h"

/* How often `value` occurs among the first `count` to arrive. */
static int occurrences(const Numbers *values, int count, int64_t value)
{
    int found = 0;
    for (int i = 0; i < count; i++)
        found += values->items[i] == value;
    return found;
}

const void *insertion_scale(const void *input, Arena *arena)
{
    const Numbers *values = input;
    Scale *scale = NEW(arena, Scale, 1);
    for (size_t i = 0; i < values->count; i++) {
        const int64_t value = values->items[i];
        scale->low = min_int64(scale->low, value);
        scale->high = max_int64(scale->high, value);
        scale->value_width = max_int(scale->value_width, number_width(value));
        scale->has_repeats = scale->has_repeats || occurrences(values, (int)i, value) > 0;
    }
    scale->high += scale->high == scale->low;
    return scale;
}

int insertion_order_among_equals(const Moment *moment, int place)
{
    const SortedRow *row = moment->frame;
    const int64_t value = insertion_value(row, moment->input, place);
    if (occurrences(moment->input, row->count, value) < 2)
        return 0;
    return occurrences(moment->input, row->arrivals[place], value) + 1;
}

/* The place of the value that the newcomer is held against, or -1. */
static int compared_place(const Moment *moment)
{
    const SortedRow *row = moment->frame;
    if (moment->kind == INSERTION_SWAP)
        return row->place + 1;
    const bool looks_left = moment->kind == INSERTION_COMPARE || moment->kind == INSERTION_SETTLE;
    return looks_left ? row->place - 1 : -1;
}

Ink insertion_value_ink(const Moment *moment, int place)
{
    const SortedRow *row = moment->frame;
    Ink with = ink(ROLE_PLAIN);
    if (moment->kind == INSERTION_DONE)
        with = ink(ROLE_GOOD);
    else if (place == row->place)
        with = solid(ROLE_FOCUS);
    else if (place == compared_place(moment))
        with = solid(ROLE_SOURCE);
    return about(with, insertion_subject(row, place));
}

Label insertion_verdict(const Moment *moment)
{
    const SortedRow *row = moment->frame;
    const int compared = compared_place(moment);
    if (compared < 0)
        return label("%s",
                     moment->kind == INSERTION_ARRIVE ? _("new value") : _("at the front: stop"));
    const Label x = label_number(insertion_value(row, moment->input, row->place));
    const Label other = label_number(insertion_value(row, moment->input, compared));
    if (moment->kind == INSERTION_SETTLE)
        return label(_("%s ≤ %s: stop"), other.text, x.text);
    return label(moment->kind == INSERTION_SWAP ? _("%s > %s: swapped") : "%s > %s ?", other.text,
                 x.text);
}
