/* A program that reads an exercise file, and must write what `solve --brief` does. */
#include <string.h>

#include "base/language.h"
#include "judge/judge.h"

enum { SPARE_OUTPUT = 1 << 20 };

/* Empty at the end. */
static Span next_word(const char **at)
{
    *at += strspn(*at, " \t\r\n");
    const Span word = {*at, strcspn(*at, " \t\r\n")};
    *at += word.length;
    return word;
}

/* Any white space does between words. */
static bool compare(const char *output, const char *expected, Error *reason)
{
    const char *whole = expected;
    for (size_t number = 1;; number++) {
        const Span given = next_word(&output);
        const Span due = next_word(&expected);
        if (span_equal(given, due) && due.length == 0)
            return true;
        if (span_equal(given, due))
            continue;
        if (given.length == 0 && number == 1)
            return fail(reason, _("the program wrote nothing; the answer is %s"),
                        span_quote((Span){whole, strcspn(whole, "\n")}).text);
        if (given.length == 0)
            return fail(reason, _("the output ends before word %zu, which is %s"), number,
                        span_quote(due).text);
        if (due.length == 0)
            return fail(reason, _("the program wrote %s after the whole answer"),
                        span_quote(given).text);
        size_t same = 0; /* of a long word, show where it differs */
        while (due.length > 30 && same < min_size(given.length, due.length) &&
               given.start[same] == due.start[same])
            same++;
        if (same > 0)
            return fail(
                reason, _("from character %zu on, word %zu of the output should be %s, not %s"),
                same + 1, number, span_quote((Span){due.start + same, due.length - same}).text,
                span_quote((Span){given.start + same, given.length - same}).text);
        return fail(reason, _("word %zu of the output should be %s, not %s"), number,
                    span_quote(due).text, span_quote(given).text);
    }
}

static bool run_program(Judgement *judgement, Child *child, Error *reason)
{
    Arena arena = {0};
    Text output = text_new(&arena);
    const char *expected = judgement->of->expected;
    const ChildOutput heard = child_collect(child, 2 * strlen(expected) + SPARE_OUTPUT, &output);
    judgement->is_out_of_time = heard == OUTPUT_NOTHING;
    bool ok;
    if (heard == OUTPUT_NOTHING)
        ok = fail(reason, _("the program did not end within %g s"), launch_seconds(&child->launch));
    else if (heard == OUTPUT_ENDLESS_LINE)
        ok = fail(reason, _("the program wrote far more than the answer, starting with %s"),
                  span_quote(next_word(&(const char *){output.chars})).text);
    else
        ok = judge_exit(child, NULL, reason) && compare(output.chars, expected, reason);
    arena_free(&arena);
    return ok;
}

bool judge_batch(Judgement *judgement, const Launch *launch, Arena *arena, Error *error)
{
    Child child;
    if (!child_start(&child, launch, judgement->of->file, error))
        return false;
    Error reason;
    const bool is_accepted = run_program(judgement, &child, &reason);
    child_stop(&child);
    judgement_conclude(judgement, is_accepted,
                       is_accepted ? _("the output is right") : reason.message, NULL, arena);
    return true;
}
