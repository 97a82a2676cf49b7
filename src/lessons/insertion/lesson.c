/* The insertion lesson: its keys, its words and its results. */
#include "engine/game.h"
#include "lessons/insertion/state.h"
#include "lessons/registry.h"

enum { VALUES };

#define MAX_VALUE INT64_C(1000000000000000000)

static const Key keys[] = {
    [VALUES] = {"values", VALUE_NUMBERS, "the values, in the order of their arrival",
                "5 8 3 9 -2 6 4", .range = {-MAX_VALUE, MAX_VALUE}, .most = INSERTION_MAX_VALUES},
    {0},
};

static bool prepare(const Value *values, Arena *arena, const void **result, Error *error)
{
    Numbers *input = NEW(arena, Numbers, 1);
    (void)error;
    *input = values[VALUES].numbers;
    *result = input;
    return true;
}

static const CodeLine *outline(const Moment *moment)
{
    static const CodeLine listing[] = {
        {"for each x that arrives: put it last", AT(INSERTION_START) | AT(INSERTION_ARRIVE)},
        {"  while its left neighbour > x", AT(INSERTION_COMPARE)},
        {"    swap the two", AT(INSERTION_SWAP)},
        {"  x is in its place", AT(INSERTION_SETTLE)},
        {"the row is the sorted input", AT(INSERTION_DONE)},
        {0},
    };
    (void)moment;
    return listing;
}

/* The value that stands `offset` places to the right of the newcomer. */
static Label beside(const Moment *moment, int offset)
{
    const SortedRow *row = moment->frame;
    return label_number(insertion_value(row, moment->input, row->place + offset));
}

static void narrate_settling(const Moment *moment, Text *text)
{
    const SortedRow *row = moment->frame;
    const Label x = beside(moment, 0);
    if (row->count == 1)
        text_add(text, "There is nothing to compare %s with: one value alone is sorted.", x.text);
    else if (row->place == 0)
        text_add(text, "%s has reached the front, so it is the smallest value so far.", x.text);
    else if (insertion_value(row, moment->input, row->place - 1) ==
             insertion_value(row, moment->input, row->place))
        text_add(text,
                 "The neighbour is %s too, so the newcomer stops. Equal values keep the order in "
                 "which they came: the sort is stable.",
                 x.text);
    else
        text_add(text, "%s < %s, so %s stays in place %d.%s", beside(moment, -1).text, x.text,
                 x.text, row->place + 1,
                 row->place > 1 ? " The row is sorted, so nothing further left can be larger, and "
                                  "none of it needs a look."
                                : " The row is sorted again.");
}

static void narrate(const Moment *moment, Text *text)
{
    const SortedRow *row = moment->frame;
    switch ((InsertionKind)moment->kind) {
    case INSERTION_START:
        text_add(text, "Values arrive one at a time, and we do not know how many. After each of "
                       "them, all that have come must stand in sorted order.");
        break;
    case INSERTION_ARRIVE:
        if (row->count == 1)
            text_add(text, "The first value is %s, and it begins the row.", beside(moment, 0).text);
        else
            text_add(text,
                     "%s arrives and goes last. The row before it is sorted, so only the newcomer "
                     "can be out of place. Where does it belong?",
                     beside(moment, 0).text);
        break;
    case INSERTION_COMPARE:
        text_add(text, "The largest value to the left of %s is its neighbour, %s. Must it move on?",
                 beside(moment, 0).text, beside(moment, -1).text);
        break;
    case INSERTION_SWAP:
        text_add(text, "%s > %s, so they are in the wrong order and change places.",
                 beside(moment, 1).text, beside(moment, 0).text);
        break;
    case INSERTION_SETTLE:
        narrate_settling(moment, text);
        break;
    case INSERTION_DONE:
        text_add(text,
                 "Sorting %s took %s and %s: a swap for each pair that came in the wrong order, "
                 "so O(n²) at worst.",
                 label_count(row->count, "value", "values").text,
                 label_count(row->comparisons, "comparison", "comparisons").text,
                 label_count(row->swaps, "swap", "swaps").text);
        break;
    }
}

static void measure(const Moment *moment, Gauges *gauges)
{
    const SortedRow *row = moment->frame;
    const bool has_newcomer = moment->subject != NO_SUBJECT;
    gauge(gauges, "x", has_newcomer ? beside(moment, 0) : label("–"));
    gauge(gauges, "place", has_newcomer ? label_grouped(row->place + 1) : label("–"));
    gauge(gauges, "arrived", label_grouped(row->count));
    gauge(gauges, "comparisons", label_grouped(row->comparisons));
    gauge(gauges, "swaps", label_grouped(row->swaps));
}

static void report(const Moment *end, Result *result)
{
    const SortedRow *row = end->frame;
    result_open_list(result, "sorted");
    for (int place = 0; place < row->count; place++)
        result_number(result, NULL, insertion_value(row, end->input, place));
    result_close_list(result);
    result_number(result, "comparisons", row->comparisons);
    result_number(result, "swaps", row->swaps);
}

static bool read_exercise(ExerciseFile *file, Error *error)
{
    int64_t n;
    if (!exercise_number(file, "the number of values n", (Range){1, INSERTION_MAX_VALUES}, &n,
                         error))
        return false;
    const Span values = exercise_rest(file);
    const int64_t count = (int64_t)list_count(values);
    exercise_set(file, "values", values);
    return count == n || fail_at(error, file->origin, "n is %" PRId64 ", but the file has %s", n,
                                 label_count(count, "value", "values").text);
}

static void answer(const Moment *end, Text *line, Text *hint)
{
    const SortedRow *row = end->frame;
    (void)hint;
    for (int place = 0; place < row->count; place++)
        text_add(line, "%s%" PRId64, place > 0 ? " " : "", insertion_value(row, end->input, place));
}

static const Exercise exercise = {
    "The number of values n, then the values. The answer is the values in sorted order.",
    read_exercise,
    answer,
};

static bool split(const char *typed, Label parts[2], Error *error)
{
    int64_t value;
    if (!read_number(span_trim(span_of(typed)), "the value", keys[VALUES].range, &value, error))
        return false;
    parts[0] = label("%" PRId64 " ", value);
    return true;
}

static void suggest(const Moment *now, Label *item, Text *why)
{
    const SortedRow *row = now->frame;
    if (row->count == 0) {
        *item = label_number(5);
        text_add(why, "Any value will do to begin the row.");
        return;
    }
    const int64_t least = insertion_value(row, now->input, 0);
    const int64_t largest = insertion_value(row, now->input, row->count - 1);
    if (row->count % 3 == 1 && largest < MAX_VALUE - 1) {
        *item = label_number(largest + 2);
        text_add(why, "A new largest value is the best case: one comparison, and no swap.");
    } else if (row->count % 3 == 2 && least > 1 - MAX_VALUE) {
        *item = label_number(least - 2);
        text_add(why, "A new smallest value is the worst case: it must pass the whole row.");
    } else {
        *item = label_number(insertion_value(row, now->input, row->count / 2));
        text_add(why, "This value is in the row already. Does the newcomer pass its equal?");
    }
}

static const Feed feed = {
    "The next value", {"values"}, .split = split, .suggest = suggest, .ending = AT(INSERTION_DONE)};

const Lesson insertion_lesson = {
    .name = "insertion",
    .title = "Insertion sort",
    .topic = TOPIC_ONLINE,
    .summary = "Keep a row sorted while its values arrive",
    .rules = "Values arrive one at a time. After each of them, all that have come must stand in "
             "sorted order.\nThe newcomer goes last, and changes places with its left neighbour "
             "for as long as that is larger. Equal values keep the order in which they came.",
    .keys = keys,
    .prepare = prepare,
    .run = insertion_run,
    .events = AT(INSERTION_ARRIVE),
    .event_name = "a new value",
    .outline = outline,
    .narrate = narrate,
    .measure = measure,
    .report = report,
    .exercise = &exercise,
    .tutor = &insertion_tutor,
    .feed = &feed,
};
