#include <jansson.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>

#include "base/language.h"
#include "ui/commands/output.h"

enum { EXIT_BAD_INPUT = 2 };

static bool run(const Invocation *invocation, Error *error)
{
    if (invocation->options[OPTION_VERSION])
        puts("algostep " PACKAGE_VERSION);
    else if (!invocation->command->run(invocation, error))
        return false;
    return flush_standard_output(error);
}

int main(int argc, char **argv)
{
    setlocale(LC_CTYPE, "");
    char *own_file = realpath("/proc/self/exe", NULL); /* argv[0] may be a link, or a bare name */
    language_begin(own_file ? own_file : argc > 0 ? argv[0] : "");
    free(own_file);
    json_set_alloc_funcs(allocate_or_exit, free);
    signal(SIGPIPE, SIG_DFL); /* whoever started us may ignore it, but `trace | head` is no fault */
    Arena arena = {0};
    Invocation invocation;
    Error error = {0};
    int status = EXIT_SUCCESS;
    if (!arguments_read(argc, argv, &arena, &invocation, &error) || !run(&invocation, &error)) {
        const bool is_verdict = !error.message[0];
        if (!is_verdict)
            invocation_tell(&invocation, "%s%s%s", error.place, error.place[0] ? ": " : "",
                            error.message);
        status = is_verdict || error.is_system ? EXIT_FAILURE : EXIT_BAD_INPUT;
    }
    progress_erase(invocation.progress);
    arena_free(&arena);
    return status;
}
