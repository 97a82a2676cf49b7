/* Reasons and random heaps for nim. */
#include "lessons/nim/nim.h"

#include "base/language.h"

enum { LARGEST_INVENTED = 15, LEAST_CHOICE_OF_SIZES = 7 };

static void explain_size(const Moment *moment, int64_t size, Explanation *explanation)
{
    const NimInput *game = moment->input;
    for (int i = 0; i < game->amounts && game->take[i] <= size; i++)
        explanation_cite(explanation, nim_subject(NIM_ABOUT_SIZE, size - game->take[i]));
    if (size < ((const Nim *)moment->frame)->filled)
        nim_say_value(moment, size, &explanation->words);
    else
        text_say(&explanation->words,
                 _("%s has no value yet. The table is filled from 0 up, because every move "
                   "leads to a smaller heap."),
                 label_number(size).text);
}

static void explain_column(const Moment *moment, int bit, Explanation *explanation)
{
    const NimInput *game = moment->input;
    for (int heap = 0; heap < game->count; heap++)
        if (nim_heap_value(game, moment->frame, heap) >> bit & 1)
            explanation_cite(explanation, nim_subject(NIM_ABOUT_HEAP, heap));
    nim_say_column(moment, bit, &explanation->words);
}

static void explain_heap(const Moment *moment, int heap, Explanation *explanation)
{
    const Nim *state = moment->frame;
    if (heap >= state->written) {
        text_say(&explanation->words,
                 _("Heap %d has the size %s, and is not written in binary yet."), heap + 1,
                 label_number(state->heaps[heap]).text);
        return;
    }
    if (nim_has_table(moment->input))
        explanation_cite(explanation, nim_subject(NIM_ABOUT_SIZE, state->heaps[heap]));
    nim_say_heap(moment, heap, &explanation->words);
}

static void explain(const Moment *moment, Subject subject, Explanation *explanation)
{
    const Nim *state = moment->frame;
    if (subject >= NIM_ABOUT_SIZE) {
        explain_size(moment, (int64_t)subject - NIM_ABOUT_SIZE, explanation);
    } else if (subject >= NIM_ABOUT_COLUMN) {
        explain_column(moment, (int)subject - NIM_ABOUT_COLUMN, explanation);
    } else if (subject >= NIM_ABOUT_HEAP) {
        explain_heap(moment, (int)subject - NIM_ABOUT_HEAP, explanation);
    } else if (subject == NIM_ABOUT_AIM) {
        explanation_cite(explanation, nim_subject(NIM_ABOUT_HEAP, state->heap));
        explanation_cite(explanation, NIM_ABOUT_SUM);
        nim_say_aim(moment, &explanation->words);
    } else {
        for (int bit = 0; bit < state->summed; bit++)
            explanation_cite(explanation, nim_subject(NIM_ABOUT_COLUMN, bit));
        nim_say_sum(moment, &explanation->words);
    }
}

/* One heap is in the upper half of the range, so that all inputs take about the same work. */
static void draw_heaps(Invention *invention, int64_t count, int64_t most)
{
    const int64_t large = random_between(&invention->random, 0, count - 1);
    Text heaps = text_new(invention->keys.arena);
    for (int64_t heap = 0; heap < count; heap++)
        text_say(&heaps, "%" PRId64,
                 random_between(&invention->random, heap == large ? most / 2 + 1 : 1, most));
    invention_set(invention, "heaps", heaps.chars);
}

static void invent(Invention *invention)
{
    draw_heaps(invention, random_between(&invention->random, 3, 4), LARGEST_INVENTED);
}

static void vary(Invention *invention)
{
    const NimInput *model = invention->model;
    draw_heaps(invention, invention->count > 0 ? invention->count : model->count,
               max_int64(model->largest, LEAST_CHOICE_OF_SIZES));
}

static Label cost(const Moment *moment)
{
    const int64_t looks = ((const Nim *)moment->frame)->looks;
    return label(PLURAL("%s entry read", "%s entries read", looks), label_grouped(looks).text);
}

static double total_cost(const Moment *end)
{
    return (double)((const Nim *)end->frame)->looks;
}

/* The same heaps under the other rule, if they allow it. */
static Label contrast(const void *input)
{
    const NimInput *game = input;
    if (nim_has_table(game))
        return label("take=");
    return label(game->largest <= NIM_MAX_TABLE ? "take=1,2,3" : "heaps=3,4,5");
}

const Tutor nim_tutor = {
    .decisions =
        AT(NIM_VALUE) | AT(NIM_COLUMN) | AT(NIM_SUM) | AT(NIM_AIM) | AT(NIM_PASS) | AT(NIM_TAKE),
    .ask = nim_ask,
    .explain = explain,
    .invent = invent,
    .vary = vary,
    .counts = {1, NIM_MAX_HEAPS},
    .cost = cost,
    .total_cost = total_cost,
    .cost_unit = N_("entries read"),
    .contrast = contrast,
};
