/* Questions, reasons and random rows for insertion sort. */
#include <string.h>

#include "base/language.h"
#include "lessons/insertion/marks.h"

enum { RANDOM_VALUES = 7, LEAST_RANDOM_VALUE = -3, LARGEST_RANDOM_VALUE = 12 };
enum { LEAST_POOL = 20 };

/* One comparison is too plain to ask about, so the first stands for the newcomer's whole way. */
static bool ask(const Moment *settled, Question *question)
{
    const SortedRow *row = settled->frame;
    if (row->place < row->count - 1)
        return false;
    const int64_t x = insertion_value(row, settled->input, row->place);
    int stop = row->place;
    while (stop > 0 && insertion_value(row, settled->input, stop - 1) > x)
        stop--;
    const int swaps = row->place - stop;
    text_add(&question->words, "%" PRId64 " arrives and goes last. How many swaps will it make?",
             x);
    question->subject = settled->subject;
    question->answer = label_number(swaps);

    Text *reason = &question->reason;
    if (swaps == 0)
        text_add(reason, "Nothing in the row is larger than %" PRId64 ", so it will stay", x);
    else
        text_add(reason, "The new %" PRId64 " will pass the %s and stop", x,
                 swaps == 1 ? "one larger value"
                            : label("%s larger values", label_number(swaps).text).text);
    if (stop == 0) {
        text_add(reason, " at the front.");
        return true;
    }
    const int64_t neighbour = insertion_value(row, settled->input, stop - 1);
    text_add(reason, " after the %" PRId64 ".%s", neighbour,
             neighbour == x ? " It never passes its equal: the sort is stable." : "");
    return true;
}

/* Two values have been swapped exactly if they no longer stand in their order of arrival. */
static void explain(const Moment *moment, Subject subject, Explanation *explanation)
{
    const SortedRow *row = moment->frame;
    int place = 0;
    while (insertion_subject(row, place) != subject)
        place++;
    const int arrival = row->arrivals[place];
    int passed = 0;
    int pushed = 0;
    for (int other = 0; other < row->count; other++) {
        if ((other < place) == (row->arrivals[other] < arrival))
            continue;
        explanation_cite(explanation, insertion_subject(row, other));
        passed += other > place;
        pushed += other < place;
    }
    Text *words = &explanation->words;
    text_add(words, "%" PRId64 " arrived in place %d and has passed %s.",
             insertion_value(row, moment->input, place), arrival + 1,
             passed > 0 ? label_count(passed, "larger value", "larger values").text : "no value");
    if (pushed > 0)
        text_add(words, " Since then, %s passed it.",
                 label_count(pushed, "smaller value has", "smaller values have").text);
    const bool is_moving = place == row->place && moment->kind < INSERTION_SETTLE;
    text_add(words, " So it is in place %d%s.", place + 1, is_moving ? ", for now" : "");
}

static void invent(Invention *invention)
{
    Text values = text_new(invention->keys.arena);
    for (int i = 0; i < RANDOM_VALUES; i++)
        text_say(&values, "%" PRId64,
                 random_between(&invention->random, LEAST_RANDOM_VALUE, LARGEST_RANDOM_VALUE));
    invention_set(invention, "values", values.chars);
}

/* Small values in any order. Some are negative, and some equal, only if the model's are. */
static void vary(Invention *invention)
{
    Arena *arena = invention->keys.arena;
    const Numbers *model = invention->model;
    const Scale *scale = insertion_scale(model, arena);
    const size_t count = invention->count ? (size_t)invention->count : model->count;
    const size_t size = max_size(LEAST_POOL, count);
    int64_t *pool = NEW(arena, int64_t, size);
    for (size_t i = 0; i < size; i++) {
        const size_t other = random_index(&invention->random, i + 1);
        pool[i] = pool[other];
        pool[other] = (int64_t)i + (scale->low < 0 ? LEAST_RANDOM_VALUE : 1);
    }
    for (size_t i = 0; scale->has_repeats && i < (count + 2) / 4; i++) {
        const size_t later = 1 + random_index(&invention->random, count - 1);
        pool[later] = pool[random_index(&invention->random, later)];
    }
    Text values = text_new(arena);
    for (size_t i = 0; i < count; i++)
        text_say(&values, "%" PRId64, pool[i]);
    invention_set(invention, "values", values.chars);
}

/* Neither nearly sorted nor nearly reversed, and one value comes twice. */
static bool is_instructive(const Moment *end)
{
    const SortedRow *row = end->frame;
    int repeats = 0;
    for (int place = 1; place < row->count; place++)
        repeats += row->sorted[place - 1] == row->sorted[place];
    return repeats == 1 && row->swaps >= row->count && row->swaps <= 2 * (int64_t)row->count;
}

static Label cost(const Moment *moment)
{
    return label_count(((const SortedRow *)moment->frame)->swaps, "swap", "swaps");
}

static double total_cost(const Moment *end)
{
    return (double)((const SortedRow *)end->frame)->swaps;
}

/* In a random order, half of all pairs are the wrong way round. */
static Curves curves(const void *input)
{
    const double n = (double)((const Numbers *)input)->count;
    return (Curves){{{"n²/4", n * n / 4}}};
}

/* Backwards, the values need just those swaps that they did not need before. */
static Label contrast(const void *input)
{
    const Numbers *values = input;
    Label keys = label("values=");
    for (size_t i = values->count; i-- > 0;) {
        const Label value = label("%" PRId64 "%s", values->items[i], i > 0 ? "," : "");
        if (strlen(keys.text) + strlen(value.text) >= sizeof keys.text)
            return label("seed=1");
        keys = label("%s%s", keys.text, value.text);
    }
    return keys;
}

const Tutor insertion_tutor = {
    .decisions = AT(INSERTION_COMPARE),
    .ask = ask,
    .explain = explain,
    .invent = invent,
    .vary = vary,
    .counts = {1, INSERTION_MAX_VALUES},
    .is_instructive = is_instructive,
    .cost = cost,
    .total_cost = total_cost,
    .cost_unit = N_("swaps"),
    .curves = curves,
    .contrast = contrast,
};
