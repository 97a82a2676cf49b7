/* The addition lesson: its keys, its words and its results. */
#include <string.h>

#include "engine/game.h"
#include "lessons/addition/state.h"
#include "lessons/registry.h"

enum { A, B };
enum { MAX_DIGITS = 1000000, SPOKEN_DIGITS = 30 };

static const Key keys[] = {
    [A] = {"a", VALUE_TEXT, "the first number: up to 1,000,000 digits", .example = "236481"},
    [B] = {"b", VALUE_TEXT, "the second number: up to 1,000,000 digits", .example = "123573"},
    {0},
};

static bool read_digits(const char *key, const char *text, Arena *arena, Span *digits, Error *error)
{
    *digits = span_of(text + (text[0] == '+' && is_digit(text[1])));
    if (text[0] == '-' && is_digit(text[1]))
        return fail_key(error, key,
                        "%s is %s, which has a minus sign; only numbers from 0 up are added", key,
                        span_quote(*digits).text);
    if (strspn(digits->start, "0123456789") < digits->length) {
        /* A power of ten passes; anything else gets the words that every other number gets. */
        int64_t number;
        if (!read_number(span_of(text), key, (Range){0, INT64_MAX}, &number, error))
            return fail_key(error, key, "%s", error->message);
        *digits = span_of(span_copy(arena, span_of(label_number(number).text)));
    }
    return digits->length <= MAX_DIGITS ||
           fail_key(error, key, "%s has %s digits; up to %s are accepted", key,
                    label_grouped((int64_t)digits->length).text, limit_label(MAX_DIGITS).text);
}

static bool prepare(const Value *values, Arena *arena, const void **result, Error *error)
{
    AdditionInput *input = NEW(arena, AdditionInput, 1);
    if (!read_digits("a", values[A].text, arena, &input->a, error) ||
        !read_digits("b", values[B].text, arena, &input->b, error))
        return false;
    input->columns = (int)max_size(input->a.length, input->b.length);
    *result = input;
    return true;
}

static const CodeLine *outline(const Moment *moment)
{
    static const CodeLine loop[] = {
        {"each column: s ← digit of a + digit of b", AT(ADDITION_START) | AT(ADDITION_READ)},
        {"  s < 9: write held, and the 9s", AT(ADDITION_RELEASE)},
        {"  s = 9: nines ← nines + 1", AT(ADDITION_NINE)},
        {"  s > 9: write held + 1, a 0 for each 9",
         AT(ADDITION_CROSS) | AT(ADDITION_RAISE) | AT(ADDITION_CARRIED)},
        {"  s ≠ 9: held ← s mod 10; nines ← 0", AT(ADDITION_HOLD)},
        {0},
    };
    static const CodeLine ending[] = {
        {"when no column is left:", 0},
        {"  write held, and the 9s", AT(ADDITION_FLUSH)},
        {"  the sum is complete", AT(ADDITION_DONE)},
        {0},
    };
    return moment->kind >= ADDITION_FLUSH ? ending : loop;
}

/* The frame's digits may go on beyond `written`, so they end in time only at the last step. */
static const char *whole_sum(const Moment *end)
{
    const Addition *state = end->frame;
    return state->digits + state->skipped;
}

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

static void narrate_carried(const Addition *state, Text *text)
{
    text_add(text, "No column carries twice, so nothing can change the %d", state->held);
    if (state->nines == 0)
        text_add(text, " again: write it.");
    else if (state->nines == 1)
        text_add(text, " or the 0 after it again: write them.");
    else
        text_add(text, " or the %s zeros after it again: write them.",
                 label_grouped(state->nines).text);
}

static void narrate_end(const Moment *end, Text *text)
{
    const Addition *state = end->frame;
    const int length = state->written - state->skipped;
    if (length <= SPOKEN_DIGITS)
        text_add(text, "The sum is %s.", whole_sum(end));
    else
        text_add(text, "The sum has %s digits.", label_grouped(length).text);
    text_add(text, " It took one pass over %s, remembering only one digit and a count of 9s",
             label_count(state->column, "column", "columns").text);
    if (state->most_nines > 0)
        text_add(text, " that reached %s", label_grouped(state->most_nines).text);
    text_add(text, ".");
}

static void narrate(const Moment *moment, Text *text)
{
    const AdditionInput *input = moment->input;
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
        narrate_carried(state, text);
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
        narrate_end(moment, text);
        break;
    }
}

static void measure(const Moment *moment, Gauges *gauges)
{
    const AdditionInput *input = moment->input;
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

static void report(const Moment *end, Result *result)
{
    result_string(result, "sum", whole_sum(end));
}

static bool read_addend(ExerciseFile *file, const char *key, Error *error)
{
    Span digits;
    if (!exercise_digits(file, key, &digits, error))
        return false;
    exercise_set(file, key, digits);
    return true;
}

static bool read_exercise(ExerciseFile *file, Error *error)
{
    /* "5 007" can only be the two numbers, but "5,007" may be one. */
    const bool is_plain_pair =
        list_count(file->rest) == 2 && !memchr(file->rest.start, ',', file->rest.length);
    return (is_plain_pair || list_is_unambiguous(file->rest, "the two numbers", error)) &&
           read_addend(file, "a", error) && read_addend(file, "b", error) &&
           exercise_end(file, error);
}

static void answer(const Moment *end, Text *line, Text *hint)
{
    (void)hint;
    text_add(line, "%s", whole_sum(end));
}

static const Exercise exercise = {"Two numbers. The answer is their sum.", read_exercise, answer};

static bool split(const char *typed, Label parts[2], Error *error)
{
    size_t count = 0;
    for (const char *at = typed; *at; at++) {
        if (is_space(*at) || (count == 1 && (*at == '+' || *at == ',')))
            continue;
        if (is_digit(*at) && count < 2)
            parts[count] = label("%c", *at);
        count += is_digit(*at) ? 1 : 3;
    }
    return count == 2 ||
           fail(error, "a column is one digit of a and one of b, like 6 4 or 64, not %s",
                span_quote(span_of(typed)).text);
}

static void suggest(const Moment *now, Label *item, Text *why)
{
    const Addition *state = now->frame;
    if (state->column == 0 || (state->nines >= 2 && state->column % 2 == 0)) {
        *item = label("2 3");
        text_add(why, "A sum under 9 sends no carry, so it releases all that is held back.");
    } else if (state->nines < 2) {
        *item = state->nines == 0 ? label("4 5") : label("8 1");
        text_add(why, "A sum of 9 settles nothing, so the algorithm has to keep waiting.");
    } else {
        *item = label("6 7");
        text_add(why, "A sum over 9 sends a carry through all the pending 9s.");
    }
}

static const Feed feed = {"The next digits of a and b, like 6 4",
                          {"a", "b"},
                          .split = split,
                          .suggest = suggest,
                          .ending = AT(ADDITION_FLUSH) | AT(ADDITION_DONE)};

const Lesson addition_lesson = {
    .name = "addition",
    .title = "Left-to-right addition",
    .topic = TOPIC_ONLINE,
    .summary = "Write each digit of a sum as soon as it is certain",
    .rules = "Two numbers arrive from the left, a column at a time. Each digit of their sum must "
             "be written as soon as no carry can change it.\nHold one digit back and count the 9s "
             "after it. A column sum under 9 releases them as they are. A sum of 9 joins the 9s. "
             "A sum over 9 releases the held digit plus 1, and a 0 for each 9.",
    .keys = keys,
    .prepare = prepare,
    .run = addition_run,
    .events = AT(ADDITION_READ),
    .event_name = "a new column",
    .outline = outline,
    .narrate = narrate,
    .measure = measure,
    .report = report,
    .exercise = &exercise,
    .tutor = &addition_tutor,
    .feed = &feed,
};
