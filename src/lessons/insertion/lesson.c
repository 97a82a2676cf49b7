/* The insertion lesson: its keys, its pseudocode, its results, and how it is fed. */
#include "base/language.h"
#include "lessons/insertion/insertion.h"
#include "lessons/registry.h"

#define MAX_VALUE INT64_C(1000000000000000000)

static const Key keys[] = {
    {"values", VALUE_NUMBERS, N_("the values, in the order of their arrival"), "5 8 3 9 -2 6 4",
     .range = {-MAX_VALUE, MAX_VALUE}, .most = INSERTION_MAX_VALUES},
    {0},
};

static bool prepare(const Value *values, Arena *arena, const void **input, Error *error)
{
    (void)arena, (void)error;
    *input = &values->numbers;
    return true;
}

static Listing listing(const void *input)
{
    static const CodeLine pseudocode[] = {
        {N_("the row is empty"), AT(INSERTION_START)},
        {N_("for each x that arrives"), 0},
        {N_("  put x last in the row"), AT(INSERTION_ARRIVE)},
        {N_("  while x has a left neighbour"), 0},
        {N_("    if the neighbour ≤ x: stop"), AT(INSERTION_COMPARE)},
        {N_("    swap the two"), AT(INSERTION_SWAP)},
        {N_("  x is in its place"), AT(INSERTION_SETTLE)},
        {N_("the row is the sorted input"), AT(INSERTION_DONE)},
        {0},
    };
    (void)input;
    return (Listing){pseudocode, .files = {"src/lessons/insertion/algorithm.c"}};
}

static const CodeLine *outline(const Moment *moment)
{
    static const CodeLine lines[] = {
        {N_("for each x that arrives: put it last"), AT(INSERTION_START) | AT(INSERTION_ARRIVE)},
        {N_("  while its left neighbour > x"), AT(INSERTION_COMPARE)},
        {N_("    swap the two"), AT(INSERTION_SWAP)},
        {N_("  x is in its place"), AT(INSERTION_SETTLE)},
        {N_("the row is the sorted input"), AT(INSERTION_DONE)},
        {0},
    };
    (void)moment;
    return lines;
}

static void report(const Moment *end, Result *result)
{
    const SortedRow *row = end->frame;
    result_numbers(result, "sorted", row->sorted, (size_t)row->count);
    result_number(result, "comparisons", row->comparisons);
    result_number(result, "swaps", row->swaps);
}

static bool read_exercise(ExerciseFile *file, Error *error)
{
    int64_t n;
    if (!exercise_number(file, "n", (Range){1, INSERTION_MAX_VALUES}, &n, error))
        return false;
    const Span values = exercise_rest(file);
    const int64_t count = (int64_t)list_count(values);
    exercise_set(file, "values", values);
    return count == n ||
           fail_at(
               error, file->origin,
               PLURAL("the first number is the count of the values; it is %s, but %s value follows",
                      "the first number is the count of the values; it is %s, but %s values follow",
                      count),
               label_number(n).text, label_grouped(count).text);
}

static void answer(const Moment *end, Text *line, Text *hint)
{
    const SortedRow *row = end->frame;
    (void)hint;
    for (int place = 0; place < row->count; place++)
        text_say(line, "%" PRId64, row->sorted[place]);
}

static const Exercise exercise = {
    N_("The number of values n, then the values. The answer is the values in sorted order."),
    read_exercise,
    answer,
    .layout = "#values\nvalues",
};

static bool split(const char *typed, Label parts[2], Error *error)
{
    int64_t value;
    if (!read_number(span_trim(span_of(typed)), NULL, keys->range, &value, error))
        return false;
    parts[0] = label("%" PRId64 " ", value);
    return true;
}

static void suggest(const Moment *now, Label *item, Text *why)
{
    const SortedRow *row = now->frame;
    if (row->count == 0) {
        *item = label_number(5);
        text_say(why, _("Start the row with any value."));
        return;
    }
    const int64_t least = insertion_value(row, now->input, 0);
    const int64_t largest = insertion_value(row, now->input, row->count - 1);
    if (row->count % 3 == 1 && largest < MAX_VALUE - 1) {
        *item = label_number(largest + 2);
        text_say(why, _("A new largest value is the best case: one comparison, and no swap."));
    } else if (row->count % 3 == 2 && least > 1 - MAX_VALUE) {
        *item = label_number(least - 2);
        text_say(why, _("A new smallest value is the worst case: it must pass the whole row."));
    } else {
        *item = label_number(insertion_value(row, now->input, row->count / 2));
        text_say(why, _("This value is in the row already. Will the new one pass the old one?"));
    }
}

static const Feed feed = {N_("The next value"),
                          {"values"},
                          .split = split,
                          .suggest = suggest,
                          .ending = AT(INSERTION_DONE)};

const Lesson insertion_lesson = {
    .name = "insertion",
    .title = N_("Insertion sort"),
    .topic = TOPIC_ONLINE,
    .summary = N_("Keep a row sorted while its values arrive"),
    .rules = N_("Values arrive one by one. After each of them, the row must be sorted again.\nThe "
                "new value is put last. While its left neighbour is larger, the two are swapped. "
                "Equal values keep the order in which they arrived."),
    .keys = keys,
    .prepare = prepare,
    .run = insertion_run,
    .events = AT(INSERTION_ARRIVE),
    .event_rule = N_("An event is a new value."),
    .outline = outline,
    .listing = listing,
    .state_problem = insertion_state_problem,
    .narrate = insertion_narrate,
    .measure = insertion_measure,
    .report = report,
    .exercise = &exercise,
    .tutor = &insertion_tutor,
    .illustrator = &insertion_illustrator,
    .feed = &feed,
};
