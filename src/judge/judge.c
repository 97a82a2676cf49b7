#include "judge/judge.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>

/* A loop may well ask for its bound on every round, so this is far above any loop's need. */
enum { MOST_IDLE_CALLS = 10000 };

typedef struct {
    Judgement *judgement;
    Arena *arena;
    Child child;
    Dialogue dialogue;
    Label last_call; /* quoted */
    int64_t idle_calls;
    int64_t left_at_last_call; /* milliseconds */
} Judge;

static Label name_last_call(const Judge *judge)
{
    return label("call %s, %s", label_grouped(judge->dialogue.number).text, judge->last_call.text);
}

/* As in: "it crashed after call 3, "arrive"". */
static Label when(const Judge *judge)
{
    if (judge->dialogue.number == 0)
        return label("before its first call");
    return label("after %s", name_last_call(judge).text);
}

static Label signal_name(int number)
{
    static const char *const names[] = {
        [SIGABRT] = "SIGABRT", [SIGALRM] = "SIGALRM", [SIGBUS] = "SIGBUS",   [SIGFPE] = "SIGFPE",
        [SIGHUP] = "SIGHUP",   [SIGILL] = "SIGILL",   [SIGINT] = "SIGINT",   [SIGKILL] = "SIGKILL",
        [SIGPIPE] = "SIGPIPE", [SIGQUIT] = "SIGQUIT", [SIGSEGV] = "SIGSEGV", [SIGSYS] = "SIGSYS",
        [SIGTERM] = "SIGTERM", [SIGTRAP] = "SIGTRAP", [SIGXCPU] = "SIGXCPU",
    };
    if ((size_t)number < COUNT_OF(names) && names[number])
        return label("%s (%s)", names[number], strsignal(number));
    return label("signal %d (%s)", number, strsignal(number));
}

static bool check_exit(const Judge *judge, Text *achieved, Error *reason)
{
    const ProgramStatus *report = &judge->child.report;
    const bool is_done = judge->dialogue.task->is_done(&judge->dialogue, achieved);
    if (WIFSIGNALED(report->status))
        return fail(reason, "the program crashed with %s %s",
                    signal_name(WTERMSIG(report->status)).text, when(judge).text);
    if (WEXITSTATUS(report->status) != 0)
        return fail(reason, "the program exited with status %d %s; it must exit with 0",
                    WEXITSTATUS(report->status), when(judge).text);
    if (report->left_children)
        return fail(reason, "the program left child processes running, which have been killed; "
                            "it must wait for them before it exits");
    return is_done ||
           fail(reason, "the program exited early, %s; %s", when(judge).text, achieved->chars);
}

static Label time_allowed(const Judge *judge)
{
    return label("%g s", (double)judge->child.deadline.allowed / 1000);
}

static bool refuse_slowness(const Judge *judge, Error *reason)
{
    return fail(reason,
                "the program was still making calls when its %s ran out, %s; --timeout gives it "
                "longer",
                time_allowed(judge).text, when(judge).text);
}

static bool explain_silence(const Judge *judge, Span unfinished, Error *reason)
{
    const Child *child = &judge->child;
    const Label allowed = time_allowed(judge);
    if (judge->dialogue.is_last)
        return fail(reason, "the program hangs after the reply \"end\": it must exit within %s",
                    allowed.text);
    if (judge->left_at_last_call < child->deadline.allowed / 10)
        return refuse_slowness(judge, reason);
    if (child->is_silent)
        return fail(reason, "the program closed its output %s, but did not exit within %s",
                    when(judge).text, allowed.text);
    if (unfinished.length > 0)
        return fail(reason, "the program hangs after writing %s; a call must end with a newline",
                    span_quote(unfinished).text);
    if (child_has_unread_replies(child))
        return fail(reason, "the program hangs %s, and has not read the reply within %s",
                    when(judge).text, allowed.text);
    return fail(reason,
                "%s ran out %s: the program hangs, or forgot to flush its output "
                "(fflush(stdout) in C, flush=True in Python)",
                allowed.text, when(judge).text);
}

static bool refuse_unread_replies(const Judge *judge, Error *reason)
{
    return fail(reason,
                "the program floods the judge with calls and never reads the replies, up to %s; "
                "it must read one line after every call",
                name_last_call(judge).text);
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
    judge->last_call = span_quote(dialogue->line);
    record(judge, is_right);
    if (!is_right)
        return fail(reason, "%s: %s", name_last_call(judge).text, fault.message);

    judge->idle_calls = dialogue->is_idle ? judge->idle_calls + 1 : 0;
    if (judge->idle_calls > MOST_IDLE_CALLS && child_has_unread_replies(child))
        return refuse_unread_replies(judge, reason);
    if (judge->idle_calls > MOST_IDLE_CALLS)
        return fail(reason,
                    "the program floods the judge: %s calls in a row got no further, up to %s",
                    label_grouped(judge->idle_calls).text, name_last_call(judge).text);
    judge->left_at_last_call = child->deadline.milliseconds_left(child->deadline.context);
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
            return fail(reason, "the program wrote %s after the reply \"end\" to %s; it must exit",
                        span_quote(line).text, name_last_call(judge).text);
        if (output == OUTPUT_ENDLESS_LINE)
            return fail(reason,
                        "the program floods the judge with an endless line %s: %s; a call must "
                        "end with a newline",
                        when(judge).text, span_quote(line).text);
        if (!take_call(judge, line, reason))
            return false;
    }
}

bool judge_program(Judgement *judgement, char *const *command, Deadline deadline, Arena *arena,
                   Error *error)
{
    Judge judge = {judgement, arena, .left_at_last_call = deadline.allowed};
    dialogue_open(&judge.dialogue, judgement->task, judgement->input);
    const bool has_started = child_start(&judge.child, command, deadline, error);
    if (has_started) {
        Text achieved = text_new(arena);
        Text verdict = text_new(arena);
        Error reason;
        judgement->is_accepted = run_program(&judge, &achieved, &reason);
        child_stop(&judge.child);
        text_add(&verdict, "%s: %s", judgement->is_accepted ? "accepted" : "rejected",
                 judgement->is_accepted ? achieved.chars : reason.message);
        judgement->verdict = verdict.chars;
    }
    dialogue_close(&judge.dialogue);
    return has_started;
}
