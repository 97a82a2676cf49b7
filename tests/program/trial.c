#include "tests/program/trial.h"

#include <string.h>

void write_program(const char *script)
{
    write_file("program", format("call() { echo \"$*\"; read -r r; }\n"
                                 "calls() { for line; do call \"$line\"; done; }\n%s\n",
                                 script));
}

/* Only a program that is meant to hang has a short timeout. */
void assert_verdict(const Trial *trial)
{
    write_program(trial->script);
    const Transcript run =
        shell_run(format("algostep judge %s %s -- sh program", trial->arguments,
                         strstr(trial->arguments, "--timeout") ? "" : "--timeout 600"));
    assert_contains(run.output, trial->verdict);
    ck_assert_uint_eq(strcspn(run.output, "\n") + 1, strlen(run.output));
    ck_assert_int_eq(run.status, strstr(run.output, "accepted: ") == run.output ? 0 : 1);
    ck_assert(run.status == 0 || strstr(run.output, "rejected: ") == run.output);
}

const char *sandbox_option(void)
{
    return shell_run("bwrap --ro-bind / / --unshare-all --unshare-user true").status == 0
               ? ""
               : "--no-sandbox";
}
