/* Questions, reasons and random sums for addition. */
#include "base/language.h"
#include "lessons/addition/addition.h"

enum { MOST_SPELLED_NINES = 12, RANDOM_COLUMNS = 7, MOST_CONTRAST_COLUMNS = 80 };

/* What is held back, as it would be written with a carry or without. */
static Label released(int held, int nines, bool is_carried)
{
    const int rest = is_carried ? 0 : 9;
    Label digits = label_number(held + is_carried);
    if (nines > MOST_SPELLED_NINES)
        return label("%s%d%d…%d", digits.text, rest, rest, rest);
    for (int i = 0; i < nines; i++)
        digits = label("%s%d", digits.text, rest);
    return digits;
}

static bool ask_certain(const Moment *settled, Question *question)
{
    const Addition *state = settled->frame;
    if (state->crossed > (settled->kind == ADDITION_CROSS))
        return false; /* the carry is already on its way */
    const int sum = addition_column_sum(settled->input, state->column);
    const int held = state->held - (settled->kind == ADDITION_RAISE);
    const int nines = state->nines - (settled->kind == ADDITION_NINE);
    const Label kept = released(held, nines, false);
    const Label raised = released(held, nines, true);
    const Label none = label("%s", _("none"));
    question->kind = N_("digits that become certain");
    text_say(&question->words,
             _("Not written yet: %s. The new column adds up to %d. Which digits are now certain?"),
             kept.text, sum);
    question_offer(question, none, NO_SUBJECT);
    question_offer(question, kept, NO_SUBJECT);
    question_offer(question, raised, NO_SUBJECT);
    question->answer = sum == 9 ? none : sum < 9 ? kept : raised;
    if (sum == 9) {
        question_foresee(question, kept, _("A later carry can still pass through this 9."));
    } else if (sum < 9) {
        question_foresee(question, none, _("A later carry would stop in this column."));
    } else {
        question_foresee(question, kept, _("The carry from this column must be added first."));
        text_say(&question->reason,
                 _("%d is over 9, so a carry goes left and changes %s to %s. A column never sends "
                   "a second carry, so that is certain."),
                 sum, kept.text, raised.text);
    }
    return true;
}

static bool ask_held(const Moment *settled, Question *question)
{
    const Addition *state = settled->frame;
    const int sum = addition_column_sum(settled->input, state->column);
    question->kind = N_("the digit that is held");
    text_say(&question->words,
             _("The digits before this column are written. Which digit is held next?"));
    question->subject = addition_column_subject(state->column);
    question->answer = label_number(state->held);
    if (state->held != 1)
        question_foresee(question, label_number(1),
                         _("The 1 was the carry, and it has gone left."));
    question_foresee(question, label_number(sum),
                     _("Only the last digit of the column sum stays."));
    return sum > 9;
}

static bool ask_rest(const Addition *state, Question *question)
{
    question->kind = N_("the end of the input");
    text_say(
        &question->words,
        _("There are no more columns. Which digits are written now? Type them as one number."));
    question->answer = released(state->held, state->nines, false);
    question_foresee(question, released(state->held, state->nines, true),
                     _("No carry can come after the last column."));
    if (state->nines > 0)
        question_foresee(question, label_number(state->held),
                         _("The waiting 9s must be written too."));
    return state->held > 0 && state->nines <= MOST_SPELLED_NINES;
}

static bool ask(const Moment *settled, Question *question)
{
    if (settled->kind == ADDITION_HOLD)
        return ask_held(settled, question);
    if (settled->kind == ADDITION_FLUSH)
        return ask_rest(settled->frame, question);
    return ask_certain(settled, question);
}

static void explain_column(const Moment *moment, int column, Explanation *explanation)
{
    const Addends *input = moment->input;
    if (column > ((const Addition *)moment->frame)->column) {
        text_say(&explanation->words, _("Column %s has not been read yet."),
                 label_grouped(column).text);
        return;
    }
    const int sum = addition_column_sum(input, column);
    text_say(&explanation->words, _("Column %s is %d + %d = %d."), label_grouped(column).text,
             addition_digit(input, input->a, column), addition_digit(input, input->b, column), sum);
    text_say(&explanation->words,
             sum < 9   ? _("That is under 9, so it sends no carry left, even if it gets one.")
             : sum > 9 ? _("That is over 9, so it always sends a carry left.")
                       : _("A 9 sends a carry left only if it gets one from the right."));
}

/* The first column to the right that is no 9 decides whether a carry comes. */
static void explain_settled(const Moment *moment, int column, Explanation *explanation)
{
    const Addition *state = moment->frame;
    Text *words = &explanation->words;
    int decider = column + 1;
    while (decider <= state->column && addition_column_sum(moment->input, decider) == 9)
        decider++;
    const int sum = decider <= state->column ? addition_column_sum(moment->input, decider) : 0;
    const int digit = (addition_column_sum(moment->input, column) + (sum > 9)) % 10;
    if (decider > state->column) {
        text_say(words, _("The input ended without a carry for it, so the digit is %d."), digit);
    } else {
        explanation_cite(explanation, addition_column_subject(decider));
        text_say(words,
                 sum < 9 ? _("The %d in column %s sent no carry, so the digit is %d.")
                 : decider > column + 1
                     ? _("The %d in column %s sent a carry through the 9s, so the digit is %d.")
                     : _("The %d in column %s sent a carry, so the digit is %d."),
                 sum, label_grouped(decider).text, digit);
    }
    if (column < state->skipped)
        text_say(words, _("A 0 at the front is left out."));
}

static void explain_digit(const Moment *moment, int column, Explanation *explanation)
{
    const Addition *state = moment->frame;
    const AdditionKind kind = (AdditionKind)moment->kind;
    const int sum = addition_column_sum(moment->input, column);
    const bool is_carrying = addition_is_carrying(kind);
    Text *words = &explanation->words;
    if (column == 0) {
        text_say(words, _("This digit starts as 0, because a carry may make the sum longer."));
    } else {
        explanation_cite(explanation, addition_column_subject(column));
        text_say(words, _("Its column adds up to %d."), sum);
    }
    if (column < state->written || (is_carrying && column >= addition_carry_column(state, kind)))
        explain_settled(moment, column, explanation);
    else
        text_say(words,
                 _("It is not written yet, because a carry from the right would make it %d."),
                 (sum + 1) % 10);
}

static void explain(const Moment *moment, Subject subject, Explanation *explanation)
{
    const int column = (int)((subject - 1) / 2);
    if (subject == addition_digit_subject(column))
        explain_digit(moment, column, explanation);
    else
        explain_column(moment, column, explanation);
}

/* After a first column under 9, somewhere come two or three 9s and a carry that crosses them. */
static void invent(Invention *invention)
{
    Random *random = &invention->random;
    const int64_t nines = random_between(random, 2, 3);
    const int64_t carry = random_between(random, nines + 1, RANDOM_COLUMNS - 1);
    char a[RANDOM_COLUMNS + 1] = "";
    char b[RANDOM_COLUMNS + 1] = "";
    for (int i = 0; i < RANDOM_COLUMNS; i++) {
        const Range sums = i == 0                            ? (Range){2, 8}
                           : i == carry                      ? (Range){10, 18}
                           : i < carry && i >= carry - nines ? (Range){9, 9}
                                                             : (Range){2, 14};
        const int64_t sum = random_between(random, sums.min, sums.max);
        const int64_t least = max_int64(i == 0, sum - 9);
        const int64_t digit = random_between(random, least, sum - least);
        a[i] = (char)('0' + digit);
        b[i] = (char)('0' + sum - digit);
    }
    invention_set(invention, "a", a);
    invention_set(invention, "b", b);
}

/* Without 0 and 9, so that any of them can be made up to under 9, to 9 and to more. */
static Span random_digits(Invention *invention, size_t length)
{
    char *digits = NEW(invention->keys.arena, char, length + 1);
    for (size_t i = 0; i < length; i++)
        digits[i] = (char)('0' + random_between(&invention->random, 1, 8));
    return (Span){digits, length};
}

/* A number to add to `other`: somewhere a carry crosses some 9s, and further 9s come by chance. */
static Span random_partner(Invention *invention, Span other, size_t length)
{
    Random *random = &invention->random;
    char *digits = NEW(invention->keys.arena, char, length + 1);
    const size_t shared = min_size(length, other.length);
    const size_t nines = min_size(shared - 1, 1 + random_index(random, 3));
    const size_t carry = random_index(random, shared - nines);
    for (size_t place = 0; place < length; place++) { /* from the right */
        const int to_nine = place < shared ? '9' - other.start[other.length - 1 - place] : 9;
        int64_t digit = random_between(random, 0, 9);
        if (place == carry)
            digit = random_between(random, min_int(to_nine + 1, 9), 9);
        else if ((place > carry && place <= carry + nines) || random_index(random, 6) == 0)
            digit = to_nine;
        digits[length - 1 - place] = (char)('0' + max_int64(digit, place == length - 1));
    }
    return (Span){digits, length};
}

static void vary(Invention *invention)
{
    const Addends *model = invention->model;
    const size_t a_length = invention->count ? (size_t)invention->count : model->a.length;
    const size_t b_length = invention->count ? (size_t)invention->count : model->b.length;
    if (invention->given[ADDITION_KEY_B].is_set) {
        invention_set(invention, "a", random_partner(invention, model->b, a_length).start);
        return;
    }
    Span a = model->a;
    if (!invention->given[ADDITION_KEY_A].is_set) {
        a = random_digits(invention, a_length);
        invention_set(invention, "a", a.start);
    }
    invention_set(invention, "b", random_partner(invention, a, b_length).start);
}

static Label cost(const Moment *moment)
{
    const Addition *state = moment->frame;
    const int most = state->most_nines + 1;
    return label(PLURAL("up to %s digit held", "up to %s digits held", most),
                 label_grouped(most).text);
}

static double total_cost(const Moment *end)
{
    return (double)((const Addition *)end->frame)->most_nines + 1;
}

/* The worst case: every column adds up to 9, so nothing is certain until the end. */
static Label contrast(const void *untyped)
{
    const Span a = ((const Addends *)untyped)->a;
    if (a.length > MOST_CONTRAST_COLUMNS)
        return label("b=0");
    Label keys = label("b=");
    for (size_t i = 0; i < a.length; i++)
        keys = label("%s%d", keys.text, '9' - a.start[i]);
    return keys;
}

const Tutor addition_tutor = {
    .decisions = AT(ADDITION_RELEASE) | AT(ADDITION_NINE) | AT(ADDITION_CROSS) |
                 AT(ADDITION_RAISE) | AT(ADDITION_HOLD) | AT(ADDITION_FLUSH),
    .ask = ask,
    .explain = explain,
    .invent = invent,
    .vary = vary,
    .counts = {1, ADDITION_MAX_DIGITS},
    .cost = cost,
    .total_cost = total_cost,
    .cost_unit = N_("digits held"),
    .contrast = contrast,
};
