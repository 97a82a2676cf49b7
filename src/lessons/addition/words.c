/* What is written beside a step: the narration and the live values. */
#include "lessons/addition/addition.h"

enum { SPOKEN_DIGITS = 30 };

static void narrate_release(const Addition *state, Text *text)
{
    const bool is_skipped = state->held_column < state->skipped;
    const Label nines = state->nines == 1
                            ? label("the pending 9")
                            : label("the %s pending 9s", label_grouped(state->nines).text);
    if (is_skipped && state->nines == 0)
        text_add(text, "The held 0 is certain, but a leading 0 is not written.");
    else if (is_skipped)
        text_add(text, "Drop the leading 0 and write %s.", nines.text);
    else if (state->nines == 0)
        text_add(text, "The held %d is certain: write it.", state->held);
    else
        text_add(text, "The held %d and %s are certain: write them.", state->held, nines.text);
}

static void narrate_carry(const Addition *state, AdditionKind kind, int sum, Text *text)
{
    const bool is_new = state->crossed == (kind == ADDITION_CROSS);
    if (is_new)
        text_add(text, "%d is over 9, so a carry runs left. ", sum);
    if (kind == ADDITION_RAISE)
        text_add(
            text,
            "%s the held %d and makes it %d. A held digit is never 9, so the carry stops there.",
            is_new ? "It reaches" : "The carry reaches", state->held - 1, state->held);
    else if (is_new)
        text_add(text, "The nearest pending 9 turns into 0 and passes the carry on.");
    else
        text_add(text, "9 + 1 = 10 again: the %s 9 turns into 0 and passes the carry on.",
                 state->crossed == state->nines ? "last" : "next");
}

static void narrate_end(const Addition *state, Text *text)
{
    const int length = state->written - state->skipped;
    if (length <= SPOKEN_DIGITS)
        text_add(text, "The sum is %s.", addition_sum(state));
    else
        text_add(text, "The sum has %s digits.", label_grouped(length).text);
    text_add(text, " It took one pass over %s, remembering only one digit and a count of 9s",
             label_count(state->column, "column", "columns").text);
    if (state->most_nines > 0)
        text_add(text, " that reached %s", label_grouped(state->most_nines).text);
    text_add(text, ".");
}

void addition_narrate(const Moment *moment, Text *text)
{
    const Addends *input = moment->input;
    const Addition *state = moment->frame;
    const int sum = addition_column_sum(input, state->column);
    switch ((AdditionKind)moment->kind) {
    case ADDITION_START:
        text_add(text,
                 "Add two numbers from the left, and write each digit as soon as it is "
                 "certain. We begin by holding back a 0, in case a carry makes the sum longer.");
        break;
    case ADDITION_READ:
        text_add(text, "Column %s is %d + %d = %d. Does that settle what we are holding back?",
                 label_grouped(state->column).text, addition_digit(input, input->a, state->column),
                 addition_digit(input, input->b, state->column), sum);
        break;
    case ADDITION_RELEASE:
        text_add(text,
                 "%d is under 9: even with a carry from the right, it sends none to the left. ",
                 sum);
        narrate_release(state, text);
        break;
    case ADDITION_NINE:
        text_add(text,
                 "A 9 settles nothing: a carry from the right would run straight through it. "
                 "It waits behind the held %d, as pending 9 number %s.",
                 state->held, label_grouped(state->nines).text);
        break;
    case ADDITION_CROSS:
    case ADDITION_RAISE:
        narrate_carry(state, (AdditionKind)moment->kind, sum, text);
        break;
    case ADDITION_CARRIED:
        text_add(text, "No column carries twice, so nothing can change the %d", state->held);
        if (state->nines == 0)
            text_add(text, " again: write it.");
        else if (state->nines == 1)
            text_add(text, " or the 0 after it again: write them.");
        else
            text_add(text, " or the %s zeros after it again: write them.",
                     label_grouped(state->nines).text);
        break;
    case ADDITION_HOLD:
        if (sum > 9)
            text_add(text, "After its carry, %d leaves %d. ", sum, state->held);
        text_add(text, "Hold the %d back: a carry from the right would make it %d.", state->held,
                 state->held + 1);
        break;
    case ADDITION_FLUSH:
        text_add(text, "No column is left, so no carry can come. ");
        narrate_release(state, text);
        break;
    case ADDITION_DONE:
        narrate_end(state, text);
        break;
    }
}

void addition_measure(const Moment *moment, Gauges *gauges)
{
    const Addends *input = moment->input;
    const Addition *state = moment->frame;
    const bool has_column = state->column > 0 && moment->kind < ADDITION_FLUSH;
    const Label unset = label("–");
    gauge(gauges, "s",
          has_column ? label_number(addition_column_sum(input, state->column)) : unset);
    gauge(gauges, "held", moment->kind == ADDITION_DONE ? unset : label_number(state->held));
    gauge(gauges, "nines", moment->kind == ADDITION_DONE ? unset : label_grouped(state->nines));
    gauge(gauges, "read",
          moment->is_fed ? label_count(state->column, "column", "columns")
                         : label("%s of %s", label_grouped(state->column).text,
                                 label_grouped(input->columns).text));
    gauge(gauges, "written", label_count(state->written - state->skipped, "digit", "digits"));
}
