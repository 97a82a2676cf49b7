/* algostep validator: an interactive output validator of the Kattis problem package format. */
#include "ui/commands/judging.h"

#include <signal.h>
#include <stdlib.h>

#include "base/language.h"
#include "base/safe_file.h"
#include "judge/grading/workplace.h"

enum { EXIT_ACCEPTED = 42, EXIT_WRONG_ANSWER = 43 };

static bool run_validator(const Invocation *invocation, Error *error)
{
    Arena *arena = invocation->arena;
    CaseSuite suite;
    if (invocation->file_count < 2)
        return fail(error, _("the command is: algostep validator INPUT ANSWER FEEDBACK_DIR"));
    if (!load_suite(invocation, false, &suite, error))
        return false;
    if (suite.count > 1)
        return fail(error,
                    PLURAL("%s has %zu scene; a test case is a file with one",
                           "%s has %zu scenes; a test case is a file with one", suite.count),
                    invocation->request.what, suite.count);
    SafeFile message;
    if (!safe_file_open(&message, path_in(invocation->files[1], "judgemessage.txt", arena), arena,
                        error))
        return false;

    signal(SIGPIPE, SIG_IGN); /* a program that has left gets a verdict all the same */
    Judgement judgement = {.of = suite.cases};
    judge_streams(&judgement, stdin, stdout, arena);
    invocation_print(invocation, message.stream, judgement.verdict);
    fputc('\n', message.stream);
    if (!safe_file_commit(&message, error))
        return false;
    exit(judgement.is_accepted ? EXIT_ACCEPTED : EXIT_WRONG_ANSWER);
}

const Command validator_command = {
    .name = "validator",
    .arguments = N_("INPUT ANSWER DIR"),
    .help = N_("judge for DOMjudge or Kattis"),
    .needs_what = true,
    .run = run_validator,
    .takes_files = true,
};
