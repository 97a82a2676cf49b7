/* Questions, reasons and random rows for insertion sort. */
#include <string.h>

#include "base/language.h"
#include "lessons/insertion/marks.h"

enum { RANDOM_VALUES = 7, LEAST_RANDOM_VALUE = -3, LARGEST_RANDOM_VALUE = 12 };
enum { LEAST_POOL = 20 };

/* The way that the new value has before it. */
typedef struct {
    Label value;
    int larger, equal, smaller; /* of the values in the row */
} Way;

static Way way_ahead(const Moment *moment)
{
    const SortedRow *row = moment->frame;
    const int64_t x = insertion_value(row, moment->input, row->place);
    Way way = {.value = label_number(x)};
    for (int place = 0; place < row->place; place++) {
        const int64_t other = insertion_value(row, moment->input, place);
        way.larger += other > x;
        way.equal += other == x;
        way.smaller += other < x;
    }
    return way;
}

static void ask_swaps(const Way *way, Question *question)
{
    question->kind = N_("the swaps of a new value");
    text_say(&question->words, _("%s arrives and is put last. How many swaps will it make?"),
             way->value.text);
    question->answer = label_number(way->larger);
    if (way->larger == 0)
        text_say(&question->reason, _("No value in the row is larger than %s, so it stays last."),
                 way->value.text);
    else
        text_say(&question->reason,
                 PLURAL("%s is swapped with each larger value, and the row has %d larger value.",
                        "%s is swapped with each larger value, and the row has %d larger values.",
                        way->larger),
                 way->value.text, way->larger);
    if (way->equal > 0)
        question_foresee(question, label_number(way->larger + way->equal),
                         _("Equal values are not swapped: the sort is stable."));
    else if (way->smaller > 0)
        question_foresee(question, label_number(way->larger + 1),
                         _("The last comparison stops it, and makes no swap."));
}

static void ask_comparisons(const Way *way, Question *question)
{
    const int others = way->equal + way->smaller;
    question->kind = N_("the comparisons of a new value");
    text_say(&question->words,
             _("%s arrives and is put last. With how many values will it be compared?"),
             way->value.text);
    question->answer = label_number(way->larger + (others > 0));
    if (others == 0) {
        text_say(
            &question->reason,
            _("Every value in the row is larger than %s, so it is compared with each of them."),
            way->value.text);
        question_foresee(question, label_number(way->larger + 1),
                         _("At the front there is no neighbour to compare with."));
        return;
    }
    text_say(
        &question->reason,
        _("It is compared with each larger value, and then with the value that stops it: %d + 1."),
        way->larger);
    question_foresee(question, label_number(way->larger),
                     _("The comparison that stops it counts too."));
    if (others > 1)
        question_foresee(question, label_number(way->larger + others),
                         _("It stops at the first value that is not larger."));
}

/*
 * One comparison is too plain to ask about, so the first stands for the newcomer's whole way.
 * The two questions take turns, since each would give the other away.
 */
static bool ask(const Moment *settled, Question *question)
{
    const SortedRow *row = settled->frame;
    if (row->place < row->count - 1)
        return false;
    const Way way = way_ahead(settled);
    question->subject = settled->subject;
    if (row->count % 2 == 1)
        ask_swaps(&way, question);
    else
        ask_comparisons(&way, question);
    return row->count > 2;
}

/* Two values have been swapped exactly if they no longer stand in their order of arrival. */
static void explain(const Moment *moment, Subject subject, Explanation *explanation)
{
    const SortedRow *row = moment->frame;
    Text *words = &explanation->words;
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
    text_say(words,
             PLURAL("%s arrived in place %d and has passed %d larger value.",
                    "%s arrived in place %d and has passed %d larger values.", passed),
             label_number(insertion_value(row, moment->input, place)).text, arrival + 1, passed);
    if (pushed > 0)
        text_say(words,
                 PLURAL("Since then, %d smaller value has passed it.",
                        "Since then, %d smaller values have passed it.", pushed),
                 pushed);
    text_say(words, _("So it is now in place %d."), place + 1);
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
    int *order = NEW(arena, int, size);
    random_permutation(&invention->random, order, size);
    for (size_t i = 0; i < size; i++)
        pool[i] = order[i] + (scale->low < 0 ? LEAST_RANDOM_VALUE : 1);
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
    const int64_t swaps = ((const SortedRow *)moment->frame)->swaps;
    return label(PLURAL("%s swap", "%s swaps", swaps), label_grouped(swaps).text);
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
