#include <string.h>

#include "base/language.h"
#include "base/names.h"
#include "judge/task.h"

static bool is_duel(const Task *task)
{
    return !task->has_reached && !task->depict;
}

void dialogue_open(Dialogue *dialogue, const Task *task, const void *input)
{
    *dialogue = (Dialogue){.task = task, .input = input};
    dialogue->reply = text_new(&dialogue->arena);
    dialogue->story = text_new(&dialogue->arena);
    dialogue->blame = text_new(&dialogue->arena);
    if (task->begin)
        task->begin(dialogue);
    for (const TaskCall *call = task->calls; call->usage; call++)
        APPEND(&dialogue->arena, dialogue->calls, dialogue->call_count, *call);
    if (is_duel(task)) {
        /* Without a poll, nothing can cancel either call. */
        match_open(&dialogue->match, task->lesson->game, dialogue->input, (Poll){0});
        match_begin(&dialogue->match, dialogue->side);
    }
}

void dialogue_close(Dialogue *dialogue)
{
    match_close(&dialogue->match);
    arena_free(&dialogue->arena);
}

void dialogue_add_fact(Dialogue *dialogue, const char *name, const char *story, int64_t fact)
{
    APPEND(
        &dialogue->arena, dialogue->calls, dialogue->call_count,
        (TaskCall){name, TAKES_NOTHING, NULL, span_copy(&dialogue->arena, span_of(story)), fact});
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
        text_add_separator(&calls, i, dialogue->call_count, _("and"));
        text_add(&calls, "%s", usage);
    }
    if (name.length == 0)
        return fail(
            error,
            _("an empty line is not a call; the calls are %s, and other output belongs on stderr"),
            calls.chars);
    /* TRANSLATORS: the first %s is " (did you mean ...?)", or nothing. */
    return fail(error,
                _("that is not a call%s; the calls are %s, and other output belongs on stderr"),
                spelling_hint(&spelling).text, calls.chars);
}

static bool read_argument(const TaskCall *call, Dialogue *dialogue, Error *error)
{
    Span words[MOST_CALL_NUMBERS + 1] = {0};
    size_t count = 0;
    for (Span rest = dialogue->argument; rest.length > 0 && count < COUNT_OF(words); count++) {
        words[count] = first_word(rest);
        rest =
            span_trim((Span){rest.start + words[count].length, rest.length - words[count].length});
    }
    const bool fits = call->takes == TAKES_NUMBERS ? count >= 1 && count <= MOST_CALL_NUMBERS
                      : call->takes == TAKES_PAIR  ? count == 2
                                                   : count == (call->takes != TAKES_NOTHING);
    if (!fits)
        return fail(error, _("the call is written \"%s\", alone on its line"), call->usage);
    dialogue->value_count = call->takes == TAKES_WORD ? 0 : count;
    for (size_t i = 0; i < dialogue->value_count; i++)
        if (!read_number(words[i], NULL, (Range){-INT64_MAX, INT64_MAX}, &dialogue->values[i],
                         error))
            return false;
    dialogue->value = dialogue->values[0];
    return true;
}

static bool answer_call(const TaskCall *call, Dialogue *dialogue, Error *error)
{
    if (!call->answer) {
        text_add(&dialogue->reply, "%" PRId64, call->fact);
        text_add(&dialogue->story, "%s", call->story);
        dialogue->is_idle = true;
    } else if (!call->answer(dialogue, error)) {
        return false;
    }
    if (dialogue->reply.length == 0)
        text_add(&dialogue->reply, "%s", dialogue->is_last ? "end" : "ok");
    dialogue->idle_calls = dialogue->is_idle ? dialogue->idle_calls + 1 : 0;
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

    for (const TaskCall *call = dialogue->calls; call < dialogue->calls + dialogue->call_count;
         call++)
        if (first_word(span_of(call->usage)).length == name.length &&
            memcmp(call->usage, name.start, name.length) == 0)
            return read_argument(call, dialogue, error) && answer_call(call, dialogue, error);
    return refuse_nonsense(dialogue, name, error);
}

void dialogue_blame(Dialogue *dialogue, const char *sentence)
{
    text_say(&dialogue->story, "%s", sentence);
    if (dialogue->blamed > 0)
        return;
    Text reason = text_new(&dialogue->arena);
    text_add_clause(&reason, sentence);
    dialogue->blamed = dialogue->number;
    text_clear(&dialogue->blame);
    text_add(&dialogue->blame, _("It went wrong at call %s, %s: %s"),
             label_grouped(dialogue->number).text, span_quote(dialogue->line).text, reason.chars);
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
    if (dialogue->task->depict)
        return dialogue->task->depict(dialogue);
    if (is_duel(dialogue->task))
        return lesson->game->picture(match_position_after(&dialogue->match, dialogue->told, arena));
    ReachedSteps reached = {dialogue, 0};
    trace_run(lesson->run, dialogue->input, arena, (Watcher){.see = follow, .context = &reached});
    return trace_run_to(lesson->run, dialogue->input, reached.last, (Poll){0}, arena).last;
}
