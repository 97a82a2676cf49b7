#include "judge/judge.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>

#include "judge/dialogue.h"

/* A loop may well ask for its bound on every round, so this is far above any loop's need. */
enum { MOST_IDLE_CALLS = 10000 };

typedef struct {
    Hearing *hearing;
    Arena *arena;
    Child child;
    Dialogue dialogue;
    Label last_call; /* quoted */
    int64_t idle_calls;
    int64_t left_at_last_call; /* milliseconds */
} Court;

static Label name_last_call(const Court *court)
{
    return label("call %s, %s", label_grouped(court->dialogue.latest.number).text,
                 court->last_call.text);
}

/* As in: "it crashed after call 3, "arrive"". */
static Label when(const Court *court)
{
    if (court->dialogue.latest.number == 0)
        return label("before its first call");
    return label("after %s", name_last_call(court).text);
}

static Label signal_name(int number)
{
#define NAMED(signal)                                                                              \
    {                                                                                              \
        signal, #signal                                                                            \
    }
    static const struct {
        int number;
        const char *name;
    } names[] = {NAMED(SIGABRT), NAMED(SIGALRM), NAMED(SIGBUS),  NAMED(SIGFPE),  NAMED(SIGHUP),
                 NAMED(SIGILL),  NAMED(SIGINT),  NAMED(SIGKILL), NAMED(SIGPIPE), NAMED(SIGQUIT),
                 NAMED(SIGSEGV), NAMED(SIGSYS),  NAMED(SIGTERM), NAMED(SIGTRAP), NAMED(SIGXCPU)};
#undef NAMED
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (names[i].number == number)
            return label("%s (%s)", names[i].name, strsignal(number));
    return label("signal %d (%s)", number, strsignal(number));
}

static bool weigh_exit(const Court *court, Text *achieved, Error *reason)
{
    const Report *report = &court->child.report;
    const bool is_done = court->dialogue.task->is_done(court->dialogue.state, achieved);
    if (WIFSIGNALED(report->status))
        return fail(reason, "the program crashed with %s %s",
                    signal_name(WTERMSIG(report->status)).text, when(court).text);
    if (WEXITSTATUS(report->status) != 0)
        return fail(reason, "the program exited with status %d %s; it must exit with 0",
                    WEXITSTATUS(report->status), when(court).text);
    if (report->left_children)
        return fail(reason, "the program left child processes running, which have been killed; "
                            "it must wait for them before it exits");
    return is_done ||
           fail(reason, "the program exited early, %s; %s", when(court).text, achieved->chars);
}

static Label time_allowed(const Court *court)
{
    return label("%g s", (double)court->child.deadline.allowed / 1000);
}

static bool refuse_slowness(const Court *court, Error *reason)
{
    return fail(reason,
                "the program was still making calls when its %s ran out, %s; --timeout gives it "
                "longer",
                time_allowed(court).text, when(court).text);
}

static bool explain_silence(const Court *court, Span unfinished, Error *reason)
{
    const Child *child = &court->child;
    const Label allowed = time_allowed(court);
    if (court->dialogue.latest.is_last)
        return fail(reason, "the program hangs after the reply \"end\": it must exit within %s",
                    allowed.text);
    if (court->left_at_last_call < child->deadline.allowed / 10)
        return refuse_slowness(court, reason);
    if (child->is_silent)
        return fail(reason, "the program closed its output %s, but did not exit within %s",
                    when(court).text, allowed.text);
    if (unfinished.length > 0)
        return fail(reason, "the program hangs after writing %s; a call must end with a newline",
                    span_quote(unfinished).text);
    if (child_has_unread_replies(child))
        return fail(reason, "the program hangs %s, and has not read the reply within %s",
                    when(court).text, allowed.text);
    return fail(reason,
                "%s ran out %s: the program hangs, or forgot to flush its output "
                "(fflush(stdout) in C, flush=True in Python)",
                allowed.text, when(court).text);
}

static bool refuse_deafness(const Court *court, Error *reason)
{
    return fail(reason,
                "the program floods the judge with calls and never reads the replies, up to %s; "
                "it must read one line after every call",
                name_last_call(court).text);
}

static void record(const Court *court, bool is_answered)
{
    Hearing *hearing = court->hearing;
    const CallExchange *exchange = &court->dialogue.latest;
    if (hearing->is_recorded)
        APPEND(court->arena, hearing->calls, hearing->count,
               (Recorded){span_copy(court->arena, exchange->line),
                          is_answered ? span_copy(court->arena, span_of(exchange->reply.chars))
                                      : NULL});
}

static bool take_call(Court *court, Span line, Error *reason)
{
    Child *child = &court->child;
    CallExchange *exchange = &court->dialogue.latest;
    Error fault;
    const bool is_right = dialogue_answer(&court->dialogue, line, &fault);
    court->last_call = span_quote(exchange->line);
    record(court, is_right);
    if (!is_right)
        return fail(reason, "%s: %s", name_last_call(court).text, fault.message);

    court->idle_calls = exchange->is_idle ? court->idle_calls + 1 : 0;
    if (court->idle_calls > MOST_IDLE_CALLS && child_has_unread_replies(child))
        return refuse_deafness(court, reason);
    if (court->idle_calls > MOST_IDLE_CALLS)
        return fail(reason,
                    "the program floods the judge: %s calls in a row got no further, up to %s",
                    label_grouped(court->idle_calls).text, name_last_call(court).text);
    court->left_at_last_call = child->deadline.milliseconds_left(child->deadline.context);
    if (court->left_at_last_call <= 0)
        return refuse_slowness(court, reason);

    text_add(&exchange->reply, "\n");
    if (!child_tell(child, (Span){exchange->reply.chars, exchange->reply.length}))
        return refuse_deafness(court, reason);
    if (exchange->is_last)
        child_hang_up(child);
    return true;
}

static bool hear(Court *court, Text *achieved, Error *reason)
{
    for (;;) {
        Span line;
        const Heard heard = child_listen(&court->child, &line);
        if (heard == HEARD_EXIT)
            return weigh_exit(court, achieved, reason);
        if (heard == HEARD_NOTHING)
            return explain_silence(court, line, reason);
        if (court->dialogue.latest.is_last)
            return fail(reason, "the program wrote %s after the reply \"end\" to %s; it must exit",
                        span_quote(line).text, name_last_call(court).text);
        if (heard == HEARD_ENDLESS_LINE)
            return fail(reason,
                        "the program floods the judge with an endless line %s: %s; a call must "
                        "end with a newline",
                        when(court).text, span_quote(line).text);
        if (!take_call(court, line, reason))
            return false;
    }
}

bool judge(Hearing *hearing, char *const *command, Deadline deadline, Arena *arena, Error *error)
{
    Court court = {hearing, arena, .left_at_last_call = deadline.allowed};
    dialogue_open(&court.dialogue, hearing->task, hearing->input);
    const bool has_started = child_start(&court.child, command, deadline, error);
    if (has_started) {
        Text achieved = text_new(arena);
        Text verdict = text_new(arena);
        Error reason;
        hearing->is_accepted = hear(&court, &achieved, &reason);
        child_stop(&court.child);
        text_add(&verdict, "%s: %s", hearing->is_accepted ? "accepted" : "rejected",
                 hearing->is_accepted ? achieved.chars : reason.message);
        hearing->verdict = verdict.chars;
    }
    dialogue_close(&court.dialogue);
    return has_started;
}
