/* What is written beside a step: the narration and the live values. */
#include "lessons/insertion/insertion.h"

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

void insertion_narrate(const Moment *moment, Text *text)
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

void insertion_measure(const Moment *moment, Gauges *gauges)
{
    const SortedRow *row = moment->frame;
    const bool has_newcomer = moment->subject != NO_SUBJECT;
    gauge(gauges, "x", has_newcomer ? beside(moment, 0) : label("–"));
    gauge(gauges, "place", has_newcomer ? label_grouped(row->place + 1) : label("–"));
    gauge(gauges, "arrived", label_grouped(row->count));
    gauge(gauges, "comparisons", label_grouped(row->comparisons));
    gauge(gauges, "swaps", label_grouped(row->swaps));
}
