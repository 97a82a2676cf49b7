#include "judge/judge.h"

#include <string.h>

#include "base/language.h"

typedef struct {
    Judgement *judgement;
    Arena *arena;
    Child child;
    Dialogue dialogue;
    LastCall last;
    int64_t left_at_last_call; /* milliseconds */
} Judge;

static bool check_exit(const Judge *judge, Text *achieved, Error *reason)
{
    const bool is_done = judge->dialogue.task->is_done(&judge->dialogue, achieved);
    if (!judge_exit(&judge->child, &judge->last, reason))
        return false;
    if (is_done)
        return true;
    if (!has_called(&judge->last))
        return fail(reason, _("the program exited early, before its first call; %s"),
                    achieved->chars);
    return fail(reason, _("the program exited early, after call %s, %s; %s"),
                judge->last.number.text, judge->last.quote.text, achieved->chars);
}

static bool refuse_slowness(const Judge *judge, Error *reason)
{
    return fail(reason,
                _("the program was still making calls when its %g s ran out, after call %s, %s; "
                  "--timeout gives it longer"),
                launch_seconds(&judge->child.launch), judge->last.number.text,
                judge->last.quote.text);
}

static bool explain_silence(const Judge *judge, Span unfinished, Error *reason)
{
    const Child *child = &judge->child;
    const double allowed = launch_seconds(&child->launch);
    if (judge->dialogue.is_last)
        return fail(reason,
                    _("the program hangs after the reply \"end\": it must exit within %g s"),
                    allowed);
    if (judge->left_at_last_call < child->launch.milliseconds / 10)
        return refuse_slowness(judge, reason);
    if (child->is_silent && !has_called(&judge->last))
        return fail(
            reason,
            _("the program closed its output before its first call, but did not exit within %g s"),
            allowed);
    if (child->is_silent)
        return fail(
            reason,
            _("the program closed its output after call %s, %s, but did not exit within %g s"),
            judge->last.number.text, judge->last.quote.text, allowed);
    if (unfinished.length > 0)
        return fail(reason, _("the program hangs after writing %s; a call must end with a newline"),
                    span_quote(unfinished).text);
    if (!has_called(&judge->last))
        return fail(
            reason,
            _("%g s ran out before its first call: the program hangs, or forgot to flush its "
              "output (fflush(stdout) in C, flush=True in Python)"),
            allowed);
    if (child_has_unread_replies(child))
        return fail(
            reason,
            _("the program hangs after call %s, %s, and has not read the reply within %g s"),
            judge->last.number.text, judge->last.quote.text, allowed);
    return fail(
        reason,
        _("%g s ran out after call %s, %s: the program hangs, or forgot to flush its output "
          "(fflush(stdout) in C, flush=True in Python)"),
        allowed, judge->last.number.text, judge->last.quote.text);
}

static bool refuse_unread_replies(const Judge *judge, Error *reason)
{
    return fail(
        reason,
        _("the program floods the judge with calls and never reads the replies, up to call %s, %s; "
          "it must read one line after every call"),
        judge->last.number.text, judge->last.quote.text);
}

static void record(const Judge *judge, bool is_answered)
{
    Judgement *judgement = judge->judgement;
    const Dialogue *dialogue = &judge->dialogue;
    if (judgement->is_recorded)
        APPEND(judge->arena, judgement->calls, judgement->count,
               (RecordedCall){span_copy(judge->arena, dialogue->line),
                              is_answered ? span_copy(judge->arena, span_of(dialogue->reply.chars))
                                          : NULL});
}

static bool take_call(Judge *judge, Span line, Error *reason)
{
    Child *child = &judge->child;
    Dialogue *dialogue = &judge->dialogue;
    Error fault;
    const bool is_right = dialogue_answer(dialogue, line, &fault);
    judge->last = (LastCall){label_grouped(dialogue->number), span_quote(dialogue->line)};
    record(judge, is_right);
    if (!is_right)
        return fail(reason, _("call %s, %s: %s"), judge->last.number.text, judge->last.quote.text,
                    fault.message);

    if (dialogue->idle_calls > MOST_IDLE_CALLS && child_has_unread_replies(child))
        return refuse_unread_replies(judge, reason);
    if (dialogue->idle_calls > MOST_IDLE_CALLS)
        return fail(
            reason,
            PLURAL(
                "the program floods the judge: %s call in a row got no further, up to call %s, %s",
                "the program floods the judge: %s calls in a row got no further, up to call %s, %s",
                dialogue->idle_calls),
            label_grouped(dialogue->idle_calls).text, judge->last.number.text,
            judge->last.quote.text);
    judge->left_at_last_call = child_time_left(child);
    if (judge->left_at_last_call <= 0)
        return refuse_slowness(judge, reason);

    text_add(&dialogue->reply, "\n");
    if (!child_tell(child, (Span){dialogue->reply.chars, dialogue->reply.length}))
        return refuse_unread_replies(judge, reason);
    if (dialogue->is_last)
        child_hang_up(child);
    return true;
}

static bool run_program(Judge *judge, Text *achieved, Error *reason)
{
    for (;;) {
        Span line;
        const ChildOutput output = child_listen(&judge->child, &line);
        if (output == OUTPUT_EXIT)
            return check_exit(judge, achieved, reason);
        if (output == OUTPUT_NOTHING)
            return explain_silence(judge, line, reason);
        if (judge->dialogue.is_last)
            return fail(
                reason,
                _("the program wrote %s after the reply \"end\" to call %s, %s; it must exit"),
                span_quote(line).text, judge->last.number.text, judge->last.quote.text);
        if (output == OUTPUT_ENDLESS_LINE && !has_called(&judge->last))
            return fail(reason,
                        _("the program floods the judge with an endless line before its first "
                          "call: %s; a call must end with a newline"),
                        span_quote(line).text);
        if (output == OUTPUT_ENDLESS_LINE)
            return fail(reason,
                        _("the program floods the judge with an endless line after call %s, %s: "
                          "%s; a call must end with a newline"),
                        judge->last.number.text, judge->last.quote.text, span_quote(line).text);
        if (!take_call(judge, line, reason))
            return false;
    }
}

bool judge_program(Judgement *judgement, const Launch *launch, Arena *arena, Error *error)
{
    if (!judgement->of->task)
        return judge_batch(judgement, launch, arena, error);
    Judge judge = {judgement, arena, .left_at_last_call = launch->milliseconds};
    dialogue_open(&judge.dialogue, judgement->of->task, judgement->of->scene->input);
    const bool has_started = child_start(&judge.child, launch, NULL, error);
    if (has_started) {
        Text achieved = text_new(arena);
        Error reason;
        const bool is_accepted = run_program(&judge, &achieved, &reason);
        judgement->is_out_of_time = !is_accepted && child_time_left(&judge.child) <= 0;
        child_stop(&judge.child);
        judgement_conclude(judgement, is_accepted, is_accepted ? achieved.chars : reason.message,
                           &judge.dialogue, arena);
    }
    dialogue_close(&judge.dialogue);
    return has_started;
}
