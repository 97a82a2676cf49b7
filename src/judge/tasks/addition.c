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
} AdditionTask;

static void begin(Dialogue *dialogue)
{
    const Addends *input = dialogue->input;
    const Addition *solved =
        lesson_solve(&addition_lesson, input, (Poll){0}, &dialogue->arena).frame;
    AdditionTask *task = dialogue->state = NEW(&dialogue->arena, AdditionTask, 1);
    *task = (AdditionTask){input,
                           solved,
                           {'a', input->a, input->columns - (int)input->a.length},
                           {'b', input->b, input->columns - (int)input->b.length},
                           .next = solved->skipped};
    ADD_FACT(dialogue, "length_a", _("You ask for the length of a: %s."), (int64_t)input->a.length);
    ADD_FACT(dialogue, "length_b", _("You ask for the length of b: %s."), (int64_t)input->b.length);
}

static int due_digit(const AdditionTask *task)
{
    return task->solved->digits[task->next] - '0';
}

static bool read_digit(AdditionTask *task, Operand *operand, Dialogue *dialogue, Error *error)
{
    if (operand->known == task->input->columns)
        return fail(error,
                    PLURAL("%c has only %s digit, and none is left to read",
                           "%c has only %s digits, and none is left to read",
                           operand->digits.length),
                    operand->name, label_grouped((int64_t)operand->digits.length).text);
    task->is_wrong = task->next < task->certain;
    if (task->is_wrong)
        return fail(error,
                    _("column %d made a digit certain, so \"write %d\" must come before a further "
                      "column is read"),
                    task->column, due_digit(task));

    const int digit = addition_digit(task->input, operand->digits, ++operand->known);
    text_add(&dialogue->reply, "%d", digit);
    text_add(&dialogue->story, _("In column %s, %c has a %d."), label_grouped(operand->known).text,
             operand->name, digit);
    while (task->column < min_int(task->a.known, task->b.known)) {
        const int sum = addition_column_sum(task->input, ++task->column);
        if (sum != 9)
            task->certain = task->column;
        if (task->column == operand->known)
            text_say(&dialogue->story, _("The column adds up to %d."), sum);
    }
    return true;
}

static bool digit_a(Dialogue *dialogue, Error *error)
{
    AdditionTask *task = dialogue->state;
    return read_digit(task, &task->a, dialogue, error);
}

static bool digit_b(Dialogue *dialogue, Error *error)
{
    AdditionTask *task = dialogue->state;
    return read_digit(task, &task->b, dialogue, error);
}

static int digit_or(const AdditionTask *task, const Operand *operand, int column, int unread)
{
    return column > operand->known ? unread : addition_digit(task->input, operand->digits, column);
}

static int sum_or(const AdditionTask *task, int column, int unread)
{
    return digit_or(task, &task->a, column, unread) + digit_or(task, &task->b, column, unread);
}

/* What the due column would come to with its carry, if every unread digit were `unread`. */
static int due_total_or(const AdditionTask *task, int unread)
{
    int from = task->next + 1;
    while (from <= task->input->columns && sum_or(task, from, unread) == 9)
        from++;
    const bool has_carry = from <= task->input->columns && sum_or(task, from, unread) > 9;
    return sum_or(task, task->next, unread) + has_carry;
}

/* Half a column can settle a digit sooner than the lesson sees it, and that is no bluff. */
static bool is_due_digit_certain(const AdditionTask *task)
{
    return task->next < task->certain || task->column == task->input->columns ||
           due_total_or(task, 0) == due_total_or(task, 9);
}

static bool finish(AdditionTask *task, Dialogue *dialogue, Error *error)
{
    const int lacking = task->input->columns + 1 - task->next;
    task->is_wrong = lacking > 0;
    if (task->is_wrong)
        return fail(error,
                    PLURAL("the sum lacks %s digit; the next is %d",
                           "the sum lacks %s digits; the next is %d", lacking),
                    label_grouped(lacking).text, due_digit(task));
    task->is_finished = dialogue->is_last = true;
    text_add(&dialogue->story, _("The sum is complete."));
    return true;
}

static bool write_digit(Dialogue *dialogue, Error *error)
{
    AdditionTask *task = dialogue->state;
    const int64_t digit = dialogue->value;
    const int written = task->next - task->solved->skipped;
    const bool is_complete = task->next > task->input->columns;
    const bool is_zero = task->solved->digits[task->solved->skipped] == '0';
    if (digit == FINISH)
        return finish(task, dialogue, error);
    if (digit < 0 || digit > 9)
        return fail(error, _("a digit is from 0 to 9, and -1 finishes the sum"));

    dialogue->is_idle =
        digit == 0 && (is_zero ? is_complete || !is_due_digit_certain(task) : written == 0);
    if (dialogue->is_idle) {
        text_add(&dialogue->story, _("A leading 0 changes nothing."));
        return true;
    }
    if (is_complete)
        return fail(error, _("the sum has no more digits; \"write -1\" finishes it"));
    if (!is_due_digit_certain(task))
        return fail(error,
                    _("digit %d of the sum is not certain yet (it turns out to be %d); column %d "
                      "must be read first"),
                    written + 1, due_digit(task), task->column + 1);
    task->is_wrong = digit != due_digit(task);
    if (task->is_wrong)
        return fail(error, _("digit %d of the sum is %d, not %" PRId64), written + 1,
                    due_digit(task), digit);
    text_add(&dialogue->story, _("Right: no carry can change this %d any more."), due_digit(task));
    task->next++;
    return true;
}

static bool is_done(const Dialogue *dialogue, Text *words)
{
    const AdditionTask *task = dialogue->state;
    const int written = task->next - task->solved->skipped;
    if (task->is_finished)
        text_add(words,
                 PLURAL("the sum is right, and its %s digit was written in time",
                        "the sum is right, and its %s digits were written in time", written),
                 label_grouped(written).text);
    else if (task->next > task->input->columns)
        text_add(words, _("\"write -1\" must finish the sum"));
    else
        text_add(words, _("digit %d of the sum has not been written"), written + 1);
    return task->is_finished;
}

/* The lesson writes a run of digits at once: it shows with the first, or after a wrong call. */
static bool has_reached(const void *state, const Moment *moment)
{
    const AdditionTask *task = state;
    const Addition *lesson = moment->frame;
    const bool has_begun = max_int(lesson->held_column, lesson->skipped) < task->next;
    return lesson->column <= task->column &&
           (lesson->written <= task->next || has_begun || task->is_wrong);
}

static const TaskCall calls[] = {
    {"digit_a", TAKES_NOTHING, .answer = digit_a},
    {"digit_b", TAKES_NOTHING, .answer = digit_b},
    {"write D", TAKES_NUMBER, .answer = write_digit},
    {0},
};

const Task addition_task = {&addition_lesson, calls, begin, is_done, .has_reached = has_reached};
