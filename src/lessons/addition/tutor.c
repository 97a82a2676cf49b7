/* Questions, reasons and random sums for addition. */
#include "base/language.h"
#include "lessons/addition/addition.h"

enum { MOST_SPELLED_NINES = 12, RANDOM_COLUMNS = 7, MOST_CONTRAST_COLUMNS = 80 };

/* What is held back, as it would be written with a carry or without. */
static Label released(int held, int nines, bool is_carried)
{
    Label digits = label_number(held + is_carried);
    if (nines > MOST_SPELLED_NINES)
        return label("%s and %d %s", digits.text, nines, is_carried ? "zeros" : "nines");
    for (int i = 0; i < nines; i++)
        digits = label("%s%d", digits.text, is_carried ? 0 : 9);
    return digits;
}

static bool ask(const Moment *settled, Question *question)
{
    const Addition *state = settled->frame;
    if (state->crossed > (settled->kind == ADDITION_CROSS))
        return false; /* the carry is already on its way */
    const int sum = addition_column_sum(settled->input, state->column);
    const int held = state->held - (settled->kind == ADDITION_RAISE);
    const int nines = state->nines - (settled->kind == ADDITION_NINE);
    const Label kept = released(held, nines, false);
    const Label raised = released(held, nines, true);
    text_add(&question->words,
             "We are holding back %s, and this column adds up to %d. Which digits are now certain?",
             kept.text, sum);
    question_offer(question, label("none"), NO_SUBJECT);
    question_offer(question, kept, NO_SUBJECT);
    question_offer(question, raised, NO_SUBJECT);
    question->answer = sum == 9 ? label("none") : sum < 9 ? kept : raised;
    if (sum > 9)
        text_add(&question->reason,
                 "%d is over 9, so a carry runs left and turns %s into %s. No column carries "
                 "twice, so that is final.",
                 sum, kept.text, raised.text);
    return true;
}

static void explain_column(const Moment *moment, int column, Explanation *explanation)
{
    const Addends *input = moment->input;
    if (column > ((const Addition *)moment->frame)->column) {
        text_add(&explanation->words, "Column %s has not been read yet.",
                 label_grouped(column).text);
        return;
    }
    const int sum = addition_column_sum(input, column);
    text_add(&explanation->words, "Column %s is %d + %d = %d. %s", label_grouped(column).text,
             addition_digit(input, input->a, column), addition_digit(input, input->b, column), sum,
             sum < 9   ? "That is under 9, so it sends no carry left, even if it gets one."
             : sum > 9 ? "That is over 9, so it sends a carry left, whatever follows."
                       : "A 9 sends a carry left only if it gets one from the right.");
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
    if (decider > state->column) {
        text_add(words, " The input ended without a carry for it");
    } else {
        explanation_cite(explanation, addition_column_subject(decider));
        text_add(words, " The %d in column %s sent %s carry%s", sum, label_grouped(decider).text,
                 sum > 9 ? "a" : "no", decider > column + 1 ? " through the 9s" : "");
    }
    text_add(words, ", so the digit is %d.",
             (addition_column_sum(moment->input, column) + (sum > 9)) % 10);
    if (column < state->skipped)
        text_add(words, " A leading 0 is left out.");
}

static void explain_digit(const Moment *moment, int column, Explanation *explanation)
{
    const Addition *state = moment->frame;
    const AdditionKind kind = (AdditionKind)moment->kind;
    const int sum = addition_column_sum(moment->input, column);
    const bool is_carrying = addition_is_carrying(kind);
    Text *words = &explanation->words;
    if (column == 0) {
        text_add(words, "This place starts as 0, in case the sum grows longer.");
    } else {
        explanation_cite(explanation, addition_column_subject(column));
        text_add(words, "Its column adds up to %d%s.", sum,
                 sum > 9 ? label(", which leaves %d", sum % 10).text : "");
    }
    if (column < state->written || (is_carrying && column >= addition_carry_column(state, kind)))
        explain_settled(moment, column, explanation);
    else
        text_add(words, " It is %s, because a carry from the right would make it %d.",
                 sum == 9 ? "pending" : "held back", (sum + 1) % 10);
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
    return label("up to %s held", label_count(state->most_nines + 1, "digit", "digits").text);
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
    .decisions = AT(ADDITION_RELEASE) | AT(ADDITION_NINE) | AT(ADDITION_CROSS) | AT(ADDITION_RAISE),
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
