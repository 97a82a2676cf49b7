#include "judge/dialogue.h"

#include <string.h>

#include "base/spelling.h"

void dialogue_open(Dialogue *dialogue, const Task *task, const void *input)
{
    *dialogue = (Dialogue){.task = task};
    dialogue->state = task->begin(task->lesson, input, &dialogue->arena);
    dialogue->latest.reply = text_new(&dialogue->arena);
    dialogue->latest.story = text_new(&dialogue->arena);
}

void dialogue_close(Dialogue *dialogue)
{
    if (dialogue->task->close)
        dialogue->task->close(dialogue->state);
    arena_free(&dialogue->arena);
}

static Span first_word(Span line)
{
    size_t length = 0;
    while (length < line.length && !is_space(line.start[length]))
        length++;
    return (Span){line.start, length};
}

static const Call *find_call(const Task *task, Span name)
{
    for (const Call *call = task->calls; call->usage; call++)
        if (first_word(span_of(call->usage)).length == name.length &&
            memcmp(call->usage, name.start, name.length) == 0)
            return call;
    return NULL;
}

/* "pumps, duration, arrive and depart X" */
static void list_calls(const Task *task, Text *text)
{
    size_t count = 0;
    while (task->calls[count].usage)
        count++;
    for (size_t i = 0; i < count; i++) {
        text_add_separator(text, i, count, "and");
        text_add(text, "%s", task->calls[i].usage);
    }
}

static bool refuse_nonsense(Dialogue *dialogue, Span name, Error *error)
{
    Spelling spelling = {.word = name};
    for (const Call *call = dialogue->task->calls; call->usage; call++)
        spelling_offer(&spelling, span_copy(&dialogue->arena, first_word(span_of(call->usage))));
    Text calls = text_new(&dialogue->arena);
    list_calls(dialogue->task, &calls);
    return fail(error, "%s is not a call%s; the calls are %s, and other output belongs on stderr",
                name.length > 0 ? "that" : "an empty line", spelling_hint(&spelling).text,
                calls.chars);
}

static bool read_argument(const Call *call, CallExchange *exchange, Error *error)
{
    const Span argument = exchange->argument;
    if ((call->takes == TAKES_NOTHING) != (argument.length == 0) ||
        first_word(argument).length < argument.length)
        return fail(error, "the call is written \"%s\", alone on its line", call->usage);
    return call->takes != TAKES_NUMBER ||
           read_number(argument, "its argument", (Range){-INT64_MAX, INT64_MAX}, &exchange->value,
                       error);
}

bool dialogue_answer(Dialogue *dialogue, Span line, Error *error)
{
    CallExchange *exchange = &dialogue->latest;
    line = span_trim(line);
    const Span name = first_word(line);
    const Span argument =
        span_trim(span_between(name.start + name.length, line.start + line.length));
    *exchange = (CallExchange){exchange->number + 1, line, argument, .reply = exchange->reply,
                               .story = exchange->story};
    text_clear(&exchange->reply);
    text_clear(&exchange->story);

    const Call *call = find_call(dialogue->task, name);
    if (!call)
        return refuse_nonsense(dialogue, name, error);
    if (!read_argument(call, exchange, error) || !call->answer(dialogue->state, exchange, error))
        return false;
    if (exchange->reply.length == 0)
        text_add(&exchange->reply, "%s", exchange->is_last ? "end" : "ok");
    return true;
}
