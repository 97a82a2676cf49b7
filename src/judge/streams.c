/* The dialogue for a contest system, which runs the program and keeps its time. */
#include "base/language.h"
#include "judge/judge.h"

/* False at the end of the stream. A line that is too long comes in pieces, and so is no call. */
static bool read_line(FILE *stream, char line[CHILD_LONGEST_LINE])
{
    size_t length = 0;
    int byte = EOF;
    while (length + 1 < CHILD_LONGEST_LINE && (byte = getc(stream)) != EOF && byte != '\n')
        line[length++] = (char)(byte == 0 ? '?' : byte);
    line[length] = '\0';
    return length > 0 || byte == '\n';
}

static bool converse(Dialogue *dialogue, FILE *calls, FILE *replies, Text *achieved, Error *reason)
{
    char line[CHILD_LONGEST_LINE];
    while (read_line(calls, line)) {
        Error fault;
        if (dialogue->is_last)
            return fail(reason, _("the program wrote %s after the reply \"end\"; it must exit"),
                        span_quote(span_of(line)).text);
        if (!dialogue_answer(dialogue, span_of(line), &fault))
            return fail(reason, _("call %s, %s: %s"), label_grouped(dialogue->number).text,
                        span_quote(dialogue->line).text, fault.message);
        if (dialogue->idle_calls > MOST_IDLE_CALLS)
            return fail(reason,
                        PLURAL("the program floods the judge: %s call in a row got no further",
                               "the program floods the judge: %s calls in a row got no further",
                               dialogue->idle_calls),
                        label_grouped(dialogue->idle_calls).text);
        fprintf(replies, "%s\n", dialogue->reply.chars);
        fflush(replies);
    }
    return dialogue->task->is_done(dialogue, achieved) ||
           fail(reason, _("the program ended early; %s"), achieved->chars);
}

void judge_streams(Judgement *judgement, FILE *calls, FILE *replies, Arena *arena)
{
    Dialogue dialogue;
    Text achieved = text_new(arena);
    Error reason;
    dialogue_open(&dialogue, judgement->of->task, judgement->of->scene->input);
    const bool is_accepted = converse(&dialogue, calls, replies, &achieved, &reason);
    judgement_conclude(judgement, is_accepted, is_accepted ? achieved.chars : reason.message,
                       &dialogue, arena);
    dialogue_close(&dialogue);
}
