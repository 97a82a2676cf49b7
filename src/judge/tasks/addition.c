/* Each digit of the sum must be written once it is certain, and not before. */
#include "lessons/addition/addition.h"
#include "base/language.h"
#include "judge/task.h"
#include "lessons/registry.h"

enum { FINISH = -1 };

typedef struct {
    char name;
    Span digits;
    int known; /* the last column in which its digit has been read, or it has none */
} Operand;

typedef struct {
    const Addends *input;
    const Addition *solved;
    Operand a, b;
    int column;  /* the last of which both digits are known */
    int certain; /* by now the lesson has written the columns before this one */
    int next;    /* the column of the digit that is due */
    bool is_finished, is_wrong;
} Sheet;

static void begin(Dialogue *dialogue)
{
    const Addends *input = dialogue->input;
    const Addition *solved =
        lesson_solve(&addition_lesson, input, (Poll){0}, &dialogue->arena).frame;
    Sheet *sheet = dialogue->state = NEW(&dialogue->arena, Sheet, 1);
    *sheet = (Sheet){input,
                     solved,
                     {'a', input->a, input->columns - (int)input->a.length},
                     {'b', input->b, input->columns - (int)input->b.length},
                     .next = solved->skipped};
    dialogue_add_fact(dialogue, "length_a", _("You ask for the length of a"),
                      (int64_t)input->a.length);
    dialogue_add_fact(dialogue, "length_b", _("You ask for the length of b"),
                      (int64_t)input->b.length);
}

static int due_digit(const Sheet *sheet)
{
    return sheet->solved->digits[sheet->next] - '0';
}

static bool read_digit(Sheet *sheet, Operand *operand, Dialogue *dialogue, Error *error)
{
    if (operand->known == sheet->input->columns)
        return fail(error,
                    PLURAL("%c has only %s digit, and none is left to read",
                           "%c has only %s digits, and none is left to read",
                           operand->digits.length),
                    operand->name, label_grouped((int64_t)operand->digits.length).text);
    sheet->is_wrong = sheet->next < sheet->certain;
    if (sheet->is_wrong)
        return fail(error,
                    _("column %d made a digit certain, so \"write %d\" must come before a further "
                      "column is read"),
                    sheet->column, due_digit(sheet));

    const int digit = addition_digit(sheet->input, operand->digits, ++operand->known);
    text_add(&dialogue->reply, "%d", digit);
    text_add(&dialogue->story, _("In column %s, %c has a %d."), label_grouped(operand->known).text,
             operand->name, digit);
    while (sheet->column < min_int(sheet->a.known, sheet->b.known)) {
        const int sum = addition_column_sum(sheet->input, ++sheet->column);
        if (sum != 9)
            sheet->certain = sheet->column;
        if (sheet->column == operand->known)
            text_say(&dialogue->story, _("The column adds up to %d."), sum);
    }
    return true;
}

static bool digit_a(Dialogue *dialogue, Error *error)
{
    Sheet *sheet = dialogue->state;
    return read_digit(sheet, &sheet->a, dialogue, error);
}

static bool digit_b(Dialogue *dialogue, Error *error)
{
    Sheet *sheet = dialogue->state;
    return read_digit(sheet, &sheet->b, dialogue, error);
}

static int digit_or(const Sheet *sheet, const Operand *operand, int column, int unread)
{
    return column > operand->known ? unread : addition_digit(sheet->input, operand->digits, column);
}

static int sum_or(const Sheet *sheet, int column, int unread)
{
    return digit_or(sheet, &sheet->a, column, unread) + digit_or(sheet, &sheet->b, column, unread);
}

/* What the due column would come to with its carry, if every unread digit were `unread`. */
static int due_total_or(const Sheet *sheet, int unread)
{
    int from = sheet->next + 1;
    while (from <= sheet->input->columns && sum_or(sheet, from, unread) == 9)
        from++;
    const bool has_carry = from <= sheet->input->columns && sum_or(sheet, from, unread) > 9;
    return sum_or(sheet, sheet->next, unread) + has_carry;
}

/* Half a column can settle a digit sooner than the lesson sees it, and that is no bluff. */
static bool is_due_digit_certain(const Sheet *sheet)
{
    return sheet->next < sheet->certain || sheet->column == sheet->input->columns ||
           due_total_or(sheet, 0) == due_total_or(sheet, 9);
}

static bool finish(Sheet *sheet, Dialogue *dialogue, Error *error)
{
    const int lacking = sheet->input->columns + 1 - sheet->next;
    sheet->is_wrong = lacking > 0;
    if (sheet->is_wrong)
        return fail(error,
                    PLURAL("the sum lacks %s digit; the next is %d",
                           "the sum lacks %s digits; the next is %d", lacking),
                    label_grouped(lacking).text, due_digit(sheet));
    sheet->is_finished = dialogue->is_last = true;
    text_add(&dialogue->story, _("The sum is complete."));
    return true;
}

static bool write_digit(Dialogue *dialogue, Error *error)
{
    Sheet *sheet = dialogue->state;
    const int64_t digit = dialogue->value;
    const int written = sheet->next - sheet->solved->skipped;
    const bool is_complete = sheet->next > sheet->input->columns;
    const bool is_zero = sheet->solved->digits[sheet->solved->skipped] == '0';
    if (digit == FINISH)
        return finish(sheet, dialogue, error);
    if (digit < 0 || digit > 9)
        return fail(error, _("a digit is from 0 to 9, and -1 finishes the sum"));

    dialogue->is_idle =
        digit == 0 && (is_zero ? is_complete || !is_due_digit_certain(sheet) : written == 0);
    if (dialogue->is_idle) {
        text_add(&dialogue->story, _("A leading 0 changes nothing."));
        return true;
    }
    if (is_complete)
        return fail(error, _("the sum has no more digits; \"write -1\" finishes it"));
    if (!is_due_digit_certain(sheet))
        return fail(error,
                    _("digit %d of the sum is not certain yet (it turns out to be %d); column %d "
                      "must be read first"),
                    written + 1, due_digit(sheet), sheet->column + 1);
    sheet->is_wrong = digit != due_digit(sheet);
    if (sheet->is_wrong)
        return fail(error, _("digit %d of the sum is %d, not %" PRId64), written + 1,
                    due_digit(sheet), digit);
    text_add(&dialogue->story, _("Right: no carry can change this %d any more."), due_digit(sheet));
    sheet->next++;
    return true;
}

static bool is_done(const Dialogue *dialogue, Text *words)
{
    const Sheet *sheet = dialogue->state;
    const int written = sheet->next - sheet->solved->skipped;
    if (sheet->is_finished)
        text_add(words,
                 PLURAL("the sum is right, and its %s digit was written in time",
                        "the sum is right, and its %s digits were written in time", written),
                 label_grouped(written).text);
    else if (sheet->next > sheet->input->columns)
        text_add(words, _("\"write -1\" must finish the sum"));
    else
        text_add(words, _("digit %d of the sum has not been written"), written + 1);
    return sheet->is_finished;
}

/* The lesson writes a run of digits at once: it shows with the first, or after a wrong call. */
static bool has_reached(const void *state, const Moment *moment)
{
    const Sheet *sheet = state;
    const Addition *lesson = moment->frame;
    const bool has_begun = max_int(lesson->held_column, lesson->skipped) < sheet->next;
    return lesson->column <= sheet->column &&
           (lesson->written <= sheet->next || has_begun || sheet->is_wrong);
}

static const TaskCall calls[] = {
    {"digit_a", TAKES_NOTHING, .answer = digit_a},
    {"digit_b", TAKES_NOTHING, .answer = digit_b},
    {"write D", TAKES_NUMBER, .answer = write_digit},
    {0},
};

const Task addition_task = {&addition_lesson, calls, begin, is_done, .has_reached = has_reached};
