/* The verdict, and its words for how a program has ended. */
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
    return label("SIG%d (%s)", number, strsignal(number));
}

static bool refuse_crash(Label signal, const LastCall *last, Error *reason)
{
    if (!last)
        return fail(reason, _("the program crashed with %s"), signal.text);
    if (!has_called(last))
        return fail(reason, _("the program crashed with %s before its first call"), signal.text);
    /* TRANSLATORS: "call %s, %s" is always the call's number, and the call in quotes. */
    return fail(reason, _("the program crashed with %s after call %s, %s"), signal.text,
                last->number.text, last->quote.text);
}

static bool refuse_status(int status, const LastCall *last, Error *reason)
{
    if (!last)
        return fail(reason, _("the program exited with status %d; it must exit with 0"), status);
    if (!has_called(last))
        return fail(
            reason,
            _("the program exited with status %d before its first call; it must exit with 0"),
            status);
    return fail(reason,
                _("the program exited with status %d after call %s, %s; it must exit with 0"),
                status, last->number.text, last->quote.text);
}

bool judge_exit(const Child *child, const LastCall *last, Error *reason)
{
    enum { MOST_QUOTED_BYTES = 80 };
    int number;
    const ChildEnd end = child_end(child, &number);
    if (end == ENDED_WELL)
        return true;
    if (end == ENDED_BEFORE_CHILDREN)
        return fail(reason,
                    _("the program left child processes running, which have been killed; it "
                      "must wait for them before it exits"));
    if (end == ENDED_BY_SIGNAL)
        refuse_crash(signal_name(number), last, reason);
    else
        refuse_status(number, last, reason);

    const Span words = child_last_words(child);
    if (words.length > 0 && end == ENDED_WITH_STATUS)
        /* TRANSLATORS: the first %s, here and below, is a message about how the program ended. */
        return fail(reason, _("%s (it last wrote: %.*s)"), reason->message,
                    (int)utf8_prefix(words.start, min_size(words.length, MOST_QUOTED_BYTES)),
                    words.start);
    /* A program that dies without a word may have been refused memory. */
    return child->launch.megabytes > 0 && fail(reason, _("%s (its memory is limited to %d MB)"),
                                               reason->message, child->launch.megabytes);
}

void judgement_conclude(Judgement *judgement, bool is_accepted, const char *reason,
                        const Dialogue *dialogue, Arena *arena)
{
    judgement->is_accepted = is_accepted;
    judgement->first_mistake = dialogue && !is_accepted ? dialogue->blamed : 0;
    judgement->reason = span_copy(arena, span_of(reason));

    Text account = text_new(arena);
    text_add(&account, "%s", reason);
    if (dialogue && judgement->first_mistake > 0)
        text_add(&account, ". %s", dialogue->blame.chars);
    judgement->account = account.chars;

    Text verdict = text_new(arena);
    text_add(&verdict, "%s: %s", is_accepted ? "accepted" : "rejected", account.chars);
    judgement->verdict = verdict.chars;
}
