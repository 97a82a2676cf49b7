/* The addition lesson: its keys, its pseudocode, its results, and how it is fed. */
#include <string.h>

#include "base/language.h"
#include "lessons/addition/figure.h"
#include "lessons/addition/recorder.h"
#include "lessons/registry.h"

static const Key keys[] = {
    [ADDITION_KEY_A] = {"a", VALUE_TEXT, N_("the first number: up to 1,000,000 digits"),
                        .example = "236481"},
    [ADDITION_KEY_B] = {"b", VALUE_TEXT, N_("the second number: up to 1,000,000 digits"),
                        .example = "123573"},
    {0},
};

static bool read_digits(const char *key, const char *text, Arena *arena, Span *digits, Error *error)
{
    *digits = span_of(text + (text[0] == '+' && is_digit(text[1])));
    if (text[0] == '-' && is_digit(text[1]))
        return fail_key(error, key,
                        _("%s is %s, which has a minus sign; only numbers from 0 up are added"),
                        key, span_quote(*digits).text);
    if (strspn(digits->start, "0123456789") < digits->length) {
        /* A power of ten passes; anything else gets the words that every other number gets. */
        int64_t number;
        if (!read_number(span_of(text), key, (Range){0, INT64_MAX}, &number, error))
            return fail_key(error, key, "%s", error->message);
        *digits = span_of(span_copy(arena, span_of(label_number(number).text)));
    }
    return digits->length <= ADDITION_MAX_DIGITS ||
           fail_key(error, key,
                    PLURAL("%s has %s digit; the limit is %s", "%s has %s digits; the limit is %s",
                           digits->length),
                    key, label_grouped((int64_t)digits->length).text,
                    limit_label(ADDITION_MAX_DIGITS).text);
}

static bool prepare(const Value *values, Arena *arena, const void **result, Error *error)
{
    Addends *input = NEW(arena, Addends, 1);
    if (!read_digits("a", values[ADDITION_KEY_A].text, arena, &input->a, error) ||
        !read_digits("b", values[ADDITION_KEY_B].text, arena, &input->b, error))
        return false;
    input->columns = (int)max_size(input->a.length, input->b.length);
    *result = input;
    return true;
}

static void run(Trace *trace, const void *problem)
{
    const Addends *input = problem;
    Addition *state = trace_frame(trace, sizeof *state);
    state->digits = NEW(trace->arena, char, (size_t)input->columns + 2);
    add_from_left(&(Recorder){trace, state, input->columns}, input, state->digits);
}

static const CodeLine pseudocode[] = {
    {N_("held ← 0; nines ← 0"), AT(ADDITION_START)},
    {N_("for each column, from the left"), 0},
    {N_("  s ← digit of a + digit of b"), AT(ADDITION_READ)},
    {N_("  s < 9: write held, and the 9s"), AT(ADDITION_RELEASE)},
    {N_("  s = 9: nines ← nines + 1"), AT(ADDITION_NINE)},
    {N_("  s > 9: a carry turns each 9 into 0"), AT(ADDITION_CROSS)},
    {N_("    held ← held + 1"), AT(ADDITION_RAISE)},
    {N_("    write held, and the 0s"), AT(ADDITION_CARRIED)},
    {N_("  s ≠ 9: held ← s mod 10; nines ← 0"), AT(ADDITION_HOLD)},
    {N_("when no column is left:"), 0},
    {N_("  write held, and the 9s"), AT(ADDITION_FLUSH)},
    {N_("  the sum is complete"), AT(ADDITION_DONE)},
    {0},
};
enum { ENDING_LINES = 3 }; /* the last of these, which are the outline once the input has ended */

static Listing listing(const void *input)
{
    (void)input;
    return (Listing){pseudocode, .files = {"src/lessons/addition/algorithm.c"}};
}

static const CodeLine *outline(const Moment *moment)
{
    static const CodeLine loop[] = {
        {N_("each column: s ← digit of a + digit of b"), AT(ADDITION_START) | AT(ADDITION_READ)},
        {N_("  s < 9: write held, and the 9s"), AT(ADDITION_RELEASE)},
        {N_("  s = 9: nines ← nines + 1"), AT(ADDITION_NINE)},
        {N_("  s > 9: add 1 to held; write it, 9s as 0s"),
         AT(ADDITION_CROSS) | AT(ADDITION_RAISE) | AT(ADDITION_CARRIED)},
        {N_("  s ≠ 9: held ← s mod 10; nines ← 0"), AT(ADDITION_HOLD)},
        {0},
    };
    const CodeLine *ending = pseudocode + code_length(pseudocode) - ENDING_LINES;
    return moment->kind >= ADDITION_FLUSH ? ending : loop;
}

static void report(const Moment *end, Result *result)
{
    result_string(result, "sum", addition_sum(end->frame));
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
    return (is_plain_pair || list_is_unambiguous(file->rest, error)) &&
           read_addend(file, "a", error) && read_addend(file, "b", error) &&
           exercise_end(file, error);
}

static void answer(const Moment *end, Text *line, Text *hint)
{
    (void)hint;
    text_add(line, "%s", addition_sum(end->frame));
}

static const Exercise exercise = {
    N_("Two numbers. The answer is their sum."),
    read_exercise,
    answer,
    .layout = "a\nb",
};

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
           fail(error, _("a column is one digit of a and one of b, like 6 4 or 64, not %s"),
                span_quote(span_of(typed)).text);
}

static void suggest(const Moment *now, Label *item, Text *why)
{
    const Addition *state = now->frame;
    if (state->column == 0 || (state->nines >= 2 && state->column % 2 == 0)) {
        *item = label("2 3");
        text_say(why, _("A sum under 9 sends no carry, so all the waiting digits can be written."));
    } else if (state->nines < 2) {
        *item = state->nines == 0 ? label("4 5") : label("8 1");
        text_say(why, _("A sum of 9 makes no digit certain, so the algorithm must wait."));
    } else {
        *item = label("6 7");
        text_say(why, _("A sum over 9 sends a carry through all the waiting 9s."));
    }
}

static const Feed feed = {N_("The next digits of a and b, like 6 4"),
                          {"a", "b"},
                          .split = split,
                          .suggest = suggest,
                          .ending = AT(ADDITION_FLUSH) | AT(ADDITION_DONE)};

const Lesson addition_lesson = {
    .name = "addition",
    .title = N_("Left-to-right addition"),
    .topic = TOPIC_ONLINE,
    .summary = N_("Write each digit of a sum as soon as it is certain"),
    .rules =
        N_("Two numbers arrive from the left, one column at a time. Each digit of their sum must "
           "be written as soon as no carry can change it.\nHold one digit, and count the 9s that "
           "wait after it. If a column sum is under 9, write them as they are. If it is 9, one "
           "more 9 waits. If it is over 9, write the held digit plus 1, and a 0 for each 9."),
    .keys = keys,
    .prepare = prepare,
    .run = run,
    .events = AT(ADDITION_READ),
    .event_rule = N_("An event is a new column."),
    .outline = outline,
    .listing = listing,
    .state_problem = addition_state_problem,
    .narrate = addition_narrate,
    .measure = addition_measure,
    .report = report,
    .exercise = &exercise,
    .tutor = &addition_tutor,
    .illustrator = &addition_illustrator,
    .feed = &feed,
};
