/* What is written beside a step: the problem, the narration and the live values. */
#include "base/language.h"
#include "lessons/insertion/insertion.h"

void insertion_state_problem(const void *input, Text *text)
{
    (void)input;
    text_say(text, _("Values arrive one by one. Keep them in a row, sorted from small to large."));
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
        text_say(text, _("There is nothing to compare %s with: one value alone is sorted."),
                 x.text);
    else if (row->place == 0)
        text_say(text, _("%s has reached the front and stops: it is the smallest value so far."),
                 x.text);
    else if (insertion_value(row, moment->input, row->place - 1) ==
             insertion_value(row, moment->input, row->place))
        text_say(text,
                 _("The neighbour is also %s, so the new value stops. Equal values keep the order "
                   "in which they arrived: the sort is stable."),
                 x.text);
    else
        text_say(text,
                 row->place > 1 ? _("%s < %s, so %s stops here. The values further left are "
                                    "sorted, so none of them can be larger.")
                                : _("%s < %s, so %s stops here. The row is sorted again."),
                 beside(moment, -1).text, x.text, x.text);
}

static void narrate_end(const SortedRow *row, Text *text)
{
    text_say(text,
             PLURAL("The row is sorted, after %s comparison.",
                    "The row is sorted, after %s comparisons.", row->comparisons),
             label_grouped(row->comparisons).text);
    text_say(text,
             PLURAL("There was %s swap: one for each pair that arrived in the wrong order.",
                    "There were %s swaps: one for each pair that arrived in the wrong order.",
                    row->swaps),
             label_grouped(row->swaps).text);
    text_say(text, _("The worst case is O(n²)."));
}

void insertion_narrate(const Moment *moment, Text *text)
{
    const SortedRow *row = moment->frame;
    switch ((InsertionKind)moment->kind) {
    case INSERTION_START:
        text_say(text, _("The algorithm sees one value at a time. It must sort each value into the "
                         "row before it sees the next."));
        break;
    case INSERTION_ARRIVE:
        text_say(text,
                 row->count == 1 ? _("The first value is %s, and it starts the row.")
                                 : _("%s arrives and is put last. The values before it are sorted, "
                                     "so only the new value can be in the wrong place."),
                 beside(moment, 0).text);
        break;
    case INSERTION_COMPARE:
        text_say(text,
                 _("Compare the new value %s with its left neighbour, %s. If the neighbour is "
                   "larger, the two must be swapped."),
                 beside(moment, 0).text, beside(moment, -1).text);
        break;
    case INSERTION_SWAP:
        text_say(text,
                 _("%s > %s, so they were in the wrong order and are swapped. The new value %s "
                   "moves one place left."),
                 beside(moment, 1).text, beside(moment, 0).text, beside(moment, 0).text);
        break;
    case INSERTION_SETTLE:
        narrate_settling(moment, text);
        break;
    case INSERTION_DONE:
        narrate_end(row, text);
        break;
    }
}

void insertion_measure(const Moment *moment, Gauges *gauges)
{
    const SortedRow *row = moment->frame;
    const bool has_newcomer = moment->subject != NO_SUBJECT;
    gauge(gauges, N_("new value x"), has_newcomer ? beside(moment, 0) : label("–"));
    gauge(gauges, N_("its place"), has_newcomer ? label_grouped(row->place + 1) : label("–"));
    gauge(gauges, N_("arrived"), label_grouped(row->count));
    gauge(gauges, N_("comparisons"), label_grouped(row->comparisons));
    gauge(gauges, N_("swaps"), label_grouped(row->swaps));
}
