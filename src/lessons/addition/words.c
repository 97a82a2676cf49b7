/* What is written beside a step: the problem, the narration and the live values. */
#include "base/language.h"
#include "lessons/addition/addition.h"

enum { SPOKEN_DIGITS = 30 };

void addition_state_problem(const void *input, Text *text)
{
    (void)input;
    text_say(text, _("Add a + b from the left. Write each digit as soon as it cannot change."));
}

static void narrate_release(const Addition *state, Text *text)
{
    const bool is_skipped = state->held_column < state->skipped;
    const Label nines = label_grouped(state->nines);
    if (is_skipped && state->nines == 0)
        text_say(text, _("The held 0 is certain, but a 0 at the front is not written."));
    else if (is_skipped)
        text_say(text,
                 PLURAL("Leave out the 0 at the front, and write %s waiting 9.",
                        "Leave out the 0 at the front, and write %s waiting 9s.", state->nines),
                 nines.text);
    else if (state->nines == 0)
        text_say(text, _("The held %d is certain: write it."), state->held);
    else
        text_say(text,
                 PLURAL("The held %d and %s waiting 9 are certain: write them.",
                        "The held %d and %s waiting 9s are certain: write them.", state->nines),
                 state->held, nines.text);
}

static void narrate_carry(const Addition *state, AdditionKind kind, int sum, Text *text)
{
    text_say(text, _("%d is over 9, so a carry goes left."), sum);
    if (kind == ADDITION_RAISE)
        text_say(
            text,
            _("It reaches the held digit: %d + 1 = %d. That is under 10, so the carry stops here."),
            state->held - 1, state->held);
    else
        text_say(text, _("It reaches a waiting 9, and 9 + 1 = 10. So that digit becomes 0, and the "
                         "carry goes further left."));
}

static void narrate_carried(const Addition *state, Text *text)
{
    text_say(text, _("A column never sends a second carry."));
    if (state->nines == 0)
        text_say(text, _("So the %d cannot change again: write it."), state->held);
    else
        text_say(text,
                 PLURAL("So the %d and %s zero after it cannot change again: write them.",
                        "So the %d and %s zeros after it cannot change again: write them.",
                        state->nines),
                 state->held, label_grouped(state->nines).text);
}

static void narrate_end(const Addition *state, Text *text)
{
    const int length = state->written - state->skipped;
    if (length <= SPOKEN_DIGITS)
        text_say(text, _("The sum is %s."), addition_sum(state));
    else
        text_say(text, PLURAL("The sum has %s digit.", "The sum has %s digits.", length),
                 label_grouped(length).text);
    text_say(
        text,
        _("The algorithm read each column once, and remembered only one digit and a count of 9s."));
}

void addition_narrate(const Moment *moment, Text *text)
{
    const Addends *input = moment->input;
    const Addition *state = moment->frame;
    const int sum = addition_column_sum(input, state->column);
    switch ((AdditionKind)moment->kind) {
    case ADDITION_START:
        text_say(text, _("The algorithm sees one column at a time, from the left. It starts by "
                         "holding a 0, because a carry may make the sum one digit longer."));
        break;
    case ADDITION_READ:
        text_say(text,
                 _("Read the next column: %d + %d = %d. Does it send a carry to the digits that "
                   "are not written yet?"),
                 addition_digit(input, input->a, state->column),
                 addition_digit(input, input->b, state->column), sum);
        break;
    case ADDITION_RELEASE:
        text_say(text, _("%d is under 9, so this column sends no carry left, even if it gets one."),
                 sum);
        narrate_release(state, text);
        break;
    case ADDITION_NINE:
        text_say(text,
                 _("This column adds up to 9. A carry from the right would make it 0 and go "
                   "further left. So the 9 must wait, together with the held %d."),
                 state->held);
        break;
    case ADDITION_CROSS:
    case ADDITION_RAISE:
        narrate_carry(state, (AdditionKind)moment->kind, sum, text);
        break;
    case ADDITION_CARRIED:
        narrate_carried(state, text);
        break;
    case ADDITION_HOLD:
        if (sum > 9)
            text_say(text, _("The last digit of %d is %d."), sum, state->held);
        text_say(text,
                 _("Hold the %d and do not write it yet: a carry from the right would make it %d."),
                 state->held, state->held + 1);
        break;
    case ADDITION_FLUSH:
        text_say(text, _("There are no more columns, so no carry can come."));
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
    gauge(gauges, N_("column sum s"),
          has_column ? label_number(addition_column_sum(input, state->column)) : unset);
    gauge(gauges, N_("held"), moment->kind == ADDITION_DONE ? unset : label_number(state->held));
    gauge(gauges, N_("nines"), moment->kind == ADDITION_DONE ? unset : label_grouped(state->nines));
    gauge(gauges, N_("columns read"), label_grouped(state->column));
    gauge(gauges, N_("digits written"), label_grouped(state->written - state->skipped));
}
