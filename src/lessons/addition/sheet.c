/* The exam's question about a sum: what is held back after each column, and for how long? */
#include "base/language.h"
#include "lessons/addition/addition.h"
#include "lessons/addition/figure.h"

enum { MOST_SHEET_COLUMNS = 12, MOST_SCREEN_COLUMNS = 10 };
enum { OPERAND_A, OPERAND_B, COLUMN_SUM, HELD, NINES, DIGIT, WRITTEN_AT, ROWS };

/* The first column after this one that is no 9, and so releases it; one past the last if none. */
static int releasing_column(const Addends *input, int column)
{
    do
        column++;
    while (column <= input->columns && addition_column_sum(input, column) == 9);
    return column;
}

/* Once this column has been dealt with. */
static int waiting_nines(const Addends *input, int column)
{
    int nines = 0;
    while (addition_column_sum(input, column - nines) == 9)
        nines++;
    return nines;
}

static Label entry(const Moment *end, int row, int column)
{
    const Addends *input = end->input;
    const Span number = row == OPERAND_A ? input->a : input->b;
    const int release = releasing_column(input, column);
    switch (row) {
    case OPERAND_A:
    case OPERAND_B:
        return column > 0 ? label_number(addition_digit(input, number, column)) : (Label){""};
    case COLUMN_SUM:
        return column > 0 ? label_number(addition_column_sum(input, column)) : (Label){""};
    case HELD:
        return label_number(addition_column_sum(input, column - waiting_nines(input, column)) % 10);
    case NINES:
        return label_number(waiting_nines(input, column));
    case DIGIT:
        return label("%c", ((const Addition *)end->frame)->digits[column]);
    default:
        return release > input->columns ? label("%s", _("end")) : label_number(release);
    }
}

static MatrixCell describe_cell(const void *context, int row, int column)
{
    const bool is_given = row <= OPERAND_B || (column == 0 && row <= NINES);
    return (MatrixCell){entry(context, row, column),
                        .ink = is_given ? ink(ROLE_PLAIN) : as_answer(ink(ROLE_PLAIN))};
}

static Label name_row(const void *context, int row)
{
    static const char *const names[] = {
        [OPERAND_A] = "a",
        [OPERAND_B] = "b",
        [COLUMN_SUM] = "s",
        [HELD] = N_("held"),
        [NINES] = N_("nines"),
        [DIGIT] = N_("sum"),
        [WRITTEN_AT] = N_("written at"),
    };
    (void)context;
    return label("%s", _(names[row]));
}

static Label name_column(const void *context, int column)
{
    (void)context;
    return label_number(column);
}

static void state_problem(Text *text)
{
    text_say(text, _("The numbers a and b are added from the left, one column at a time. One digit "
                     "is held, at first a 0, and the 9s after it are counted."));
    text_say(text, _("Let s be the sum of a column's two digits. If s = 9, the count goes up by 1. "
                     "If s < 9, the held digit and the 9s are written. If s > 9, the held digit "
                     "plus 1 is written, and a 0 for each 9."));
    text_say(text,
             _("If s is not 9, the last digit of s is then held, and the count is 0 again. At "
               "the end, the held digit and the 9s are written."));
}

static void ask_sum(const Moment *end, Sheet *sheet)
{
    const Addends *input = end->input;
    SheetQuestion question = sheet_question(sheet);
    question.lines = 0;
    text_say(&question.text, _("Write the digits of a + b into the row “sum”. Column 0 takes the "
                               "digit that is held at first, even if it stays 0."));
    text_say(&question.answer, "%s", addition_sum(end->frame));
    for (int column = 1; column <= input->columns; column++) {
        const int nines = waiting_nines(input, column - 1);
        if (addition_column_sum(input, column) > 9)
            text_say(&question.reason, _("The carry from column %d stops in column %d."), column,
                     column - 1 - nines);
    }
    if (question.reason.length == 0)
        text_say(&question.reason, _("No column adds up to more than 9, so nothing is carried."));
    sheet_ask(sheet, question);
}

static void ask_held(const Moment *end, Sheet *sheet)
{
    SheetQuestion question = sheet_question(sheet);
    question.lines = 0;
    text_say(&question.text, _("Fill in s, and the held digit and the count of 9s as they are "
                               "after each column."));
    for (int column = 1; column <= ((const Addends *)end->input)->columns; column++)
        text_add(&question.answer, "%s%s, %s, %s", column > 1 ? "; " : "",
                 entry(end, COLUMN_SUM, column).text, entry(end, HELD, column).text,
                 entry(end, NINES, column).text);
    text_say(&question.reason, _("The held digit comes from the latest column whose s is not 9. "
                                 "The count is that of the columns since then."));
    sheet_ask(sheet, question);
}

static void ask_when_written(const Moment *end, Sheet *sheet)
{
    SheetQuestion question = sheet_question(sheet);
    question.lines = 0;
    text_say(&question.text, _("Under each digit of the sum, put the number of the column at which "
                               "it is written, or “end”."));
    for (int column = 0; column <= ((const Addends *)end->input)->columns; column++)
        text_say(&question.answer, "%s", entry(end, WRITTEN_AT, column).text);
    text_say(&question.reason, _("A digit waits for the next column whose s is not 9, since only "
                                 "that tells whether a carry will reach it."));
    sheet_ask(sheet, question);
}

static void ask_most_held(const Moment *end, Sheet *sheet)
{
    const int nines = ((const Addition *)end->frame)->most_nines;
    int column = 0;
    while (waiting_nines(end->input, column) < nines)
        column++;
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text, _("What is the largest number of digits that wait to be written at "
                               "one time? Count the held digit and the 9s after it."));
    text_say(&question.answer, "%d", nines + 1);
    if (nines == 0)
        text_say(&question.reason, _("No column adds up to 9, so the held digit waits alone."));
    else
        text_say(&question.reason,
                 PLURAL("After column %d, the held digit has %d waiting 9 after it.",
                        "After column %d, the held digit has %d waiting 9s after it.", nines),
                 column, nines);
    if (((const Addends *)end->input)->columns > MOST_SCREEN_COLUMNS) {
        sheet_ask(sheet, question);
        return;
    }
    question_foresee(sheet_ask_both_ways(sheet, question, KIND_COST), label_number(nines),
                     _("The held digit waits too."));
}

/* The sum's digits before this column, without zeros at the front. */
static Label digits_before(const Addition *end, int column)
{
    return column > end->skipped ? label("%.*s", column - end->skipped, addition_sum(end))
                                 : label("%s", _("none"));
}

static void ask_written_so_far(const Moment *end, Sheet *sheet)
{
    const Addends *input = end->input;
    const int column = (int)random_between(&sheet->random, input->columns / 2 + 1, input->columns);
    const int nines = waiting_nines(input, column);
    Question *question = sheet_ask_on_screen(sheet, N_("what is written so far"));
    text_say(&question->words,
             PLURAL("The algorithm has finished the first %d column, and no more. Which digits of "
                    "the sum has it written? Type them as one number, or type none.",
                    "The algorithm has finished the first %d columns, and no more. Which digits of "
                    "the sum has it written? Type them as one number, or type none.",
                    column),
             column);
    question->answer = digits_before(end->frame, column - nines);
    if (nines == 0)
        text_say(&question->reason,
                 _("The digit of column %d is still held. All digits before it are written."),
                 column);
    else
        text_say(&question->reason,
                 PLURAL("The held %s and %d waiting 9 can still change. All digits before them are "
                        "written.",
                        "The held %s and %d waiting 9s can still change. All digits before them "
                        "are written.",
                        nines),
                 entry(end, HELD, column).text, nines);
    question_foresee(question, digits_before(end->frame, column + 1),
                     _("A carry can still change the last of those digits."));
    if (nines > 0)
        question_foresee(question, digits_before(end->frame, column),
                         _("A carry can pass through 9s, so more digits must wait."));
}

bool addition_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error)
{
    const Addends *input = end->input;
    (void)layout;
    if (input->columns > MOST_SHEET_COLUMNS)
        return fail(
            error,
            PLURAL("a sheet has room for numbers of %d digit; give shorter ones, as with count=8",
                   "a sheet has room for numbers of %d digits; give shorter ones, as with count=8",
                   MOST_SHEET_COLUMNS),
            MOST_SHEET_COLUMNS);
    state_problem(&sheet->problem);
    figure_add(
        &sheet->figure,
        (Part){PART_MATRIX, .matrix = {end, describe_cell, name_row, name_column, .rows = ROWS,
                                       .columns = input->columns + 1, .corner = _("column")}});
    ask_sum(end, sheet);
    ask_held(end, sheet);
    ask_when_written(end, sheet);
    ask_most_held(end, sheet);
    if (input->columns <= MOST_SCREEN_COLUMNS)
        ask_written_so_far(end, sheet);
    return true;
}
