/* How a program has ended, in the words of a verdict. */
#include "judge/judge.h"

#include <signal.h>
#include <string.h>

#include "base/language.h"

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
    return label(_("signal %d (%s)"), number, strsignal(number));
}

static bool refuse_crash(Label signal, const LastCall *last, Label cause, Error *reason)
{
    if (!last)
        /* TRANSLATORS: the last %s, here and in its like, is a remark in brackets, or nothing. */
        return fail(reason, _("the program crashed with %s%s"), signal.text, cause.text);
    if (!has_called(last))
        return fail(reason, _("the program crashed with %s before its first call%s"), signal.text,
                    cause.text);
    /* TRANSLATORS: "call %s, %s" is always the call's number, and the call in quotes. */
    return fail(reason, _("the program crashed with %s after call %s, %s%s"), signal.text,
                last->number.text, last->quote.text, cause.text);
}

static bool refuse_status(int status, const LastCall *last, Label cause, Error *reason)
{
    if (!last)
        return fail(reason, _("the program exited with status %d; it must exit with 0%s"), status,
                    cause.text);
    if (!has_called(last))
        return fail(
            reason,
            _("the program exited with status %d before its first call; it must exit with 0%s"),
            status, cause.text);
    return fail(reason,
                _("the program exited with status %d after call %s, %s; it must exit with 0%s"),
                status, last->number.text, last->quote.text, cause.text);
}

bool judge_exit(const Child *child, const LastCall *last, Error *reason)
{
    enum { MOST_QUOTED_BYTES = 80 };
    int number;
    const ChildEnd end = child_end(child, &number);
    const int megabytes = child->launch.megabytes;
    const Span words = child_last_words(child);
    /* A program that dies without a word may have been refused memory. */
    const Label cause =
        words.length > 0 && end == ENDED_WITH_STATUS
            ? label(_(" (it last wrote: %.*s)"),
                    (int)utf8_prefix(words.start, min_size(words.length, MOST_QUOTED_BYTES)),
                    words.start)
        : megabytes > 0 ? label(_(" (its memory is limited to %d MB)"), megabytes)
                        : (Label){""};
    if (end == ENDED_BY_SIGNAL)
        return refuse_crash(signal_name(number), last, cause, reason);
    if (end == ENDED_WITH_STATUS)
        return refuse_status(number, last, cause, reason);
    return end == ENDED_WELL ||
           fail(reason, _("the program left child processes running, which have been killed; it "
                          "must wait for them before it exits"));
}
