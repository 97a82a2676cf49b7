/* The exam's question about insertion sort: the row after each value, and what it cost. */
#include "base/language.h"
#include "lessons/insertion/marks.h"

enum {
    MOST_SHEET_VALUES = 12,
    WIDEST_SHEET_VALUE = 5,
    MOST_SCREEN_VALUES = 9,
    WIDEST_SCREEN_VALUE = 3
};

/* What one newcomer came to. */
typedef struct {
    int64_t row[MOST_SHEET_VALUES];
    int comparisons, swaps;
} Round;

typedef struct {
    const Numbers *values;
    int count;
    bool fits_screen;
    Round rounds[MOST_SHEET_VALUES];
} Worked;

static bool note_step(void *context, const Moment *moment)
{
    Worked *worked = context;
    const SortedRow *row = moment->frame;
    Round *round = &worked->rounds[max_int(0, row->count - 1)];
    round->comparisons += moment->kind == INSERTION_COMPARE;
    round->swaps += moment->kind == INSERTION_SWAP;
    for (int place = 0; place < row->count; place++)
        round->row[place] = insertion_value(row, worked->values, place);
    return true;
}

/* The places of the row come first, and then the two counts. */
static MatrixCell describe_cell(const void *context, int row, int column)
{
    const Worked *worked = context;
    const Round *round = &worked->rounds[row];
    if (column > row && column < worked->count)
        return (MatrixCell){0};
    const int64_t number = column <= row             ? round->row[column]
                           : column == worked->count ? round->comparisons
                                                     : round->swaps;
    return (MatrixCell){label_number(number), .ink = as_answer(ink(ROLE_PLAIN))};
}

static Label name_row(const void *context, int row)
{
    return label_number(((const Worked *)context)->values->items[row]);
}

static Label name_column(const void *context, int column)
{
    const int count = ((const Worked *)context)->count;
    if (column < count)
        return label_number(column + 1);
    return label("%s", column == count ? _("comparisons") : _("swaps"));
}

static void state_problem(const Numbers *values, Text *text)
{
    Text list = text_new(text->arena);
    for (size_t i = 0; i < values->count; i++)
        text_add(&list, "%s%" PRId64, i > 0 ? ", " : "", values->items[i]);
    text_say(text,
             _("Insertion sort keeps a row sorted from small to large, while these values arrive "
               "one by one: %s."),
             list.chars);
    text_say(
        text,
        _("Each new value is put last in the row. While it has a left neighbour, the two are "
          "compared. If the neighbour is larger they are swapped. If not, the new value stops."));
}

static void ask_rows(const Worked *worked, Sheet *sheet)
{
    SheetQuestion question = sheet_question(sheet);
    question.lines = 0;
    text_say(&question.text, _("For each new value, fill in the row after that value has found its "
                               "place, and the comparisons and swaps that this took."));
    for (int i = 0; i < worked->count; i++) {
        text_add(&question.answer, "%s", i > 0 ? ";" : "");
        for (int place = 0; place <= i; place++)
            text_say(&question.answer, "%" PRId64, worked->rounds[i].row[place]);
    }
    text_say(&question.reason, _("The row before the new value is sorted, so it passes only the "
                                 "larger values, with one swap for each."));
    sheet_ask(sheet, question);
}

static void ask_costs(const Worked *worked, const SortedRow *end, Sheet *sheet)
{
    Text terms = text_new(sheet->figure.arena);
    for (int i = 0; i < worked->count; i++)
        text_add(&terms, "%s%d", i > 0 ? " + " : "", worked->rounds[i].swaps);
    SheetQuestion swaps = sheet_question(sheet);
    text_say(&swaps.text, _("How many swaps are made in total?"));
    text_say(&swaps.answer, "%" PRId64, end->swaps);
    text_say(&swaps.reason,
             _("Each value is swapped with the larger values that arrived before it: %s."),
             terms.chars);

    SheetQuestion comparisons = sheet_question(sheet);
    text_say(&comparisons.text, _("How many comparisons are made in total?"));
    text_say(&comparisons.answer, "%" PRId64, end->comparisons);
    text_say(&comparisons.reason,
             _("There is one for each swap, and one more for each value that stops before it "
               "reaches the front: %s + %s."),
             label_number(end->swaps).text, label_number(end->comparisons - end->swaps).text);
    if (!worked->fits_screen) {
        sheet_ask(sheet, swaps);
        sheet_ask(sheet, comparisons);
        return;
    }
    question_foresee(sheet_ask_both_ways(sheet, swaps, KIND_COST), label_number(end->comparisons),
                     _("A comparison that stops a value makes no swap."));
    question_foresee(sheet_ask_both_ways(sheet, comparisons, KIND_COST), label_number(end->swaps),
                     _("A comparison that stops a value counts too."));
}

static Label list_values(const int64_t *values, int count)
{
    Label list = label_number(values[0]);
    for (int i = 1; i < count; i++)
        list = label("%s %" PRId64, list.text, values[i]);
    return list;
}

static void ask_row_so_far(const Worked *worked, const SortedRow *end, Sheet *sheet)
{
    const int count = (int)random_between(&sheet->random, worked->count / 2 + 1,
                                          max_int(worked->count / 2 + 1, worked->count - 2));
    Question *question = sheet_ask_on_screen(sheet, N_("the row in the middle of a run"));
    text_say(&question->words,
             PLURAL("The algorithm has finished the first %d value, and no more. What is the row "
                    "now? Type its values from left to right.",
                    "The algorithm has finished the first %d values, and no more. What is the row "
                    "now? Type its values from left to right.",
                    count),
             count);
    question->form = ANSWER_LIST;
    question->answer = list_values(worked->rounds[count - 1].row, count);
    text_say(&question->reason,
             _("The row holds only the values that have arrived, and they are sorted."));
    question_foresee(question, list_values(end->sorted, count),
                     _("The algorithm has not seen the later values yet."));
}

static void ask_worst_order(const SortedRow *end, Sheet *sheet)
{
    const int pairs = end->count * (end->count - 1) / 2;
    int equal = 0;
    for (int i = 0; i < end->count; i++)
        for (int j = 0; j < i; j++)
            equal += end->sorted[i] == end->sorted[j];
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text,
             _("How many swaps would the same values take if they came in the worst order?"));
    text_say(&question.answer, "%d", pairs - equal);
    text_say(&question.reason,
             _("From large to small, every pair of different values is swapped. All pairs: %d. "
               "Pairs of equal values: %d."),
             pairs, equal);
    sheet_ask(sheet, question);
}

bool insertion_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error)
{
    const Numbers *values = end->input;
    const Scale *scale = layout;
    if (values->count > MOST_SHEET_VALUES)
        return fail(error,
                    PLURAL("a sheet has room for %d value; give fewer, as with count=8",
                           "a sheet has room for %d values; give fewer, as with count=8",
                           MOST_SHEET_VALUES),
                    MOST_SHEET_VALUES);
    if (scale->value_width > WIDEST_SHEET_VALUE)
        return fail(
            error,
            PLURAL(
                "a sheet has room for values of %d character; give smaller ones, as with count=8",
                "a sheet has room for values of %d characters; give smaller ones, as with count=8",
                WIDEST_SHEET_VALUE),
            WIDEST_SHEET_VALUE);
    Worked *worked = NEW(sheet->figure.arena, Worked, 1);
    *worked = (Worked){values, .count = (int)values->count,
                       .fits_screen = values->count <= MOST_SCREEN_VALUES &&
                                      scale->value_width <= WIDEST_SCREEN_VALUE};
    trace_run(insertion_run, values, sheet->figure.arena,
              (Watcher){.see = note_step, .context = worked});
    state_problem(values, &sheet->problem);
    figure_add(&sheet->figure,
               (Part){PART_MATRIX, .matrix = {worked, describe_cell, name_row, name_column,
                                              .rows = worked->count, .columns = worked->count + 2,
                                              .cell_width = scale->value_width,
                                              .corner = _("new value"), .row_role = ROLE_STRONG}});
    ask_rows(worked, sheet);
    ask_costs(worked, end->frame, sheet);
    ask_worst_order(end->frame, sheet);
    if (worked->fits_screen)
        ask_row_so_far(worked, end->frame, sheet);
    return true;
}
