#include <string.h>

#include "base/names.h"
#include "judge/task.h"

enum { PROGRAM_SIDE = 0 };

void dialogue_open(Dialogue *dialogue, const Task *task, const void *input)
{
    *dialogue = (Dialogue){.task = task, .input = input};
    dialogue->reply = text_new(&dialogue->arena);
    dialogue->story = text_new(&dialogue->arena);
    if (task->begin)
        task->begin(dialogue);
    for (const Call *call = task->calls; call->usage; call++)
        APPEND(&dialogue->arena, dialogue->calls, dialogue->call_count, *call);
    if (!task->has_reached) {
        /* Without a poll, nothing can cancel either call. */
        match_open(&dialogue->match, task->lesson->game, input, (Poll){0});
        match_begin(&dialogue->match, PROGRAM_SIDE);
    }
}

void dialogue_close(Dialogue *dialogue)
{
    match_close(&dialogue->match);
    arena_free(&dialogue->arena);
}

void dialogue_add_fact(Dialogue *dialogue, const char *name, const char *meaning, int64_t fact)
{
    APPEND(&dialogue->arena, dialogue->calls, dialogue->call_count,
           (Call){name, TAKES_NOTHING, NULL, meaning, fact});
}

static Span first_word(Span line)
{
    size_t length = 0;
    while (length < line.length && !is_space(line.start[length]))
        length++;
    return (Span){line.start, length};
}

static bool refuse_nonsense(Dialogue *dialogue, Span name, Error *error)
{
    Spelling spelling = {.word = name};
    Text calls = text_new(&dialogue->arena);
    for (size_t i = 0; i < dialogue->call_count; i++) {
        const char *usage = dialogue->calls[i].usage;
        spelling_offer(&spelling, span_copy(&dialogue->arena, first_word(span_of(usage))));
        text_add_separator(&calls, i, dialogue->call_count, "and");
        text_add(&calls, "%s", usage);
    }
    return fail(error, "%s is not a call%s; the calls are %s, and other output belongs on stderr",
                name.length > 0 ? "that" : "an empty line", spelling_hint(&spelling).text,
                calls.chars);
}

static bool read_argument(const Call *call, Dialogue *dialogue, Error *error)
{
    const Span argument = dialogue->argument;
    if ((call->takes == TAKES_NOTHING) != (argument.length == 0) ||
        first_word(argument).length < argument.length)
        return fail(error, "the call is written \"%s\", alone on its line", call->usage);
    return call->takes != TAKES_NUMBER ||
           read_number(argument, "its argument", (Range){-INT64_MAX, INT64_MAX}, &dialogue->value,
                       error);
}

static bool answer_call(const Call *call, Dialogue *dialogue, Error *error)
{
    if (!call->answer) {
        text_add(&dialogue->reply, "%" PRId64, call->fact);
        text_add(&dialogue->story, "You ask for %s: %s.", call->meaning,
                 label_grouped(call->fact).text);
        dialogue->is_idle = true;
    } else if (!call->answer(dialogue, error)) {
        return false;
    }
    if (dialogue->reply.length == 0)
        text_add(&dialogue->reply, "%s", dialogue->is_last ? "end" : "ok");
    return true;
}

bool dialogue_answer(Dialogue *dialogue, Span line, Error *error)
{
    dialogue->number++;
    dialogue->line = line = span_trim(line);
    const Span name = first_word(line);
    dialogue->argument = span_trim((Span){line.start + name.length, line.length - name.length});
    dialogue->is_idle = dialogue->is_last = false;
    text_clear(&dialogue->reply);
    text_clear(&dialogue->story);

    for (const Call *call = dialogue->calls; call < dialogue->calls + dialogue->call_count; call++)
        if (first_word(span_of(call->usage)).length == name.length &&
            memcmp(call->usage, name.start, name.length) == 0)
            return read_argument(call, dialogue, error) && answer_call(call, dialogue, error);
    return refuse_nonsense(dialogue, name, error);
}

typedef struct {
    const Dialogue *dialogue;
    Step last;
} ReachedSteps;

static bool follow(void *context, const Moment *moment)
{
    ReachedSteps *reached = context;
    if (!reached->dialogue->task->has_reached(reached->dialogue->state, moment))
        return false;
    reached->last = moment->step;
    return true;
}

Moment dialogue_picture(const Dialogue *dialogue, Arena *arena)
{
    const Lesson *lesson = dialogue->task->lesson;
    if (!dialogue->task->has_reached)
        return lesson->game->picture(match_position_after(&dialogue->match, dialogue->told, arena));
    ReachedSteps reached = {dialogue, 0};
    trace_run(lesson->run, dialogue->input, arena, (Watcher){.see = follow, .context = &reached});
    return trace_run_to(lesson->run, dialogue->input, reached.last, (Poll){0}, arena).last;
}
