/* The exam's question about insertion sort: the row after each value, and what it cost. */
#include "base/language.h"
#include "lessons/insertion/marks.h"

enum { MOST_SHEET_VALUES = 12, WIDEST_SHEET_VALUE = 5 };

/* What one newcomer came to. */
typedef struct {
    int64_t row[MOST_SHEET_VALUES];
    int comparisons, swaps;
} Round;

typedef struct {
    const Numbers *values;
    int count;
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
             _("Insertion sort keeps a row in rising order while these values arrive, one at a "
               "time: %s."),
             list.chars);
    text_say(text, _("Each newcomer goes last in the row. While it has a left neighbour, the two "
                     "are compared. If the neighbour is larger they are swapped, and otherwise the "
                     "newcomer stops."));
}

static void ask_rows(const Worked *worked, Sheet *sheet)
{
    SheetQuestion question = sheet_question(sheet);
    question.lines = 0;
    text_say(&question.text, _("Fill in the row as it stands when each newcomer has found its "
                               "place, and the comparisons and swaps that this took."));
    for (int i = 0; i < worked->count; i++) {
        text_add(&question.answer, "%s", i > 0 ? ";" : "");
        for (int place = 0; place <= i; place++)
            text_say(&question.answer, "%" PRId64, worked->rounds[i].row[place]);
    }
    text_say(&question.reason, _("The row before the newcomer is sorted, so it passes just the "
                                 "values that are larger, with one swap for each."));
    sheet_ask(sheet, question);
}

static void ask_costs(const Worked *worked, const SortedRow *end, Sheet *sheet)
{
    Text terms = text_new(sheet->figure.arena);
    for (int i = 0; i < worked->count; i++)
        text_add(&terms, "%s%d", i > 0 ? " + " : "", worked->rounds[i].swaps);
    SheetQuestion swaps = sheet_question(sheet);
    text_say(&swaps.text, _("How many swaps are made in all?"));
    text_say(&swaps.answer, "%" PRId64, end->swaps);
    text_say(&swaps.reason, _("There is one for each pair that came in the wrong order: %s."),
             terms.chars);
    sheet_ask(sheet, swaps);

    SheetQuestion comparisons = sheet_question(sheet);
    text_say(&comparisons.text, _("How many comparisons are made in all?"));
    text_say(&comparisons.answer, "%" PRId64, end->comparisons);
    text_say(&comparisons.reason,
             _("There is one for each swap, and one more for each newcomer that stops short of the "
               "front: %s + %s."),
             label_number(end->swaps).text, label_number(end->comparisons - end->swaps).text);
    sheet_ask(sheet, comparisons);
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
             _("In falling order, every pair of different values is swapped. Pairs in all: %d. "
               "Pairs of equal values: %d."),
             pairs, equal);
    sheet_ask(sheet, question);
}

bool insertion_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error)
{
    const Numbers *values = end->input;
    const Scale *scale = layout;
    if (values->count > MOST_SHEET_VALUES || scale->value_width > WIDEST_SHEET_VALUE)
        return fail(error,
                    _("a sheet has room for %d values of %d characters each; give fewer or smaller "
                      "ones, as with count=8"),
                    MOST_SHEET_VALUES, WIDEST_SHEET_VALUE);
    Worked *worked = NEW(sheet->figure.arena, Worked, 1);
    *worked = (Worked){values, .count = (int)values->count};
    trace_run(insertion_run, values, sheet->figure.arena,
              (Watcher){.see = note_step, .context = worked});
    state_problem(values, &sheet->problem);
    figure_add(&sheet->figure,
               (Part){PART_MATRIX, .matrix = {worked, describe_cell, name_row, name_column,
                                              .rows = worked->count, .columns = worked->count + 2,
                                              .cell_width = scale->value_width,
                                              .corner = _("newcomer"), .row_role = ROLE_STRONG}});
    ask_rows(worked, sheet);
    ask_costs(worked, end->frame, sheet);
    ask_worst_order(end->frame, sheet);
    return true;
}
