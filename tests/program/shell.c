#include "tests/program/shell.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "input/source.h"

_Noreturn void shell_become(const char *command, const char *directory)
{
    setenv("PATH", format("%s:%s", BUILD_DIR, getenv("PATH")), true);
    setenv("LC_ALL", setlocale(LC_CTYPE, NULL), true);
    unsetenv("NO_COLOR");
    unsetenv("ESCDELAY");
    unsetenv("TMUX");
    if (chdir(directory) == 0)
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(CANNOT_RUN);
}

static pid_t start(const char *command, const char *output, const char *errors)
{
    const char *directory = test_directory();
    const pid_t child = fork();
    REQUIRE(child >= 0, "cannot start: %s", command);
    if (child == 0)
        shell_become(format("exec </dev/null >%s 2>%s\n%s", output, errors, command), directory);
    return child;
}

pid_t shell_start(const char *command)
{
    return start(command, "/dev/null", "/dev/null");
}

/* Byte for byte: read_text() would tidy what the program wrote. */
static const char *read_file(const char *name)
{
    Span bytes;
    Error error;
    REQUIRE(source_read_bytes(format("%s/%s", test_directory(), name), &test_arena, &bytes, &error),
            "%s", error.message);
    return bytes.start;
}

void write_file(const char *name, const char *text)
{
    write_span(format("%s/%s", test_directory(), name), span_of(text));
}

Transcript shell_run(const char *command)
{
    int status;
    REQUIRE(waitpid(start(command, ".output", ".errors"), &status, 0) > 0 && WIFEXITED(status),
            "killed by a signal: %s", command);
    return (Transcript){WEXITSTATUS(status), read_file(".output"), read_file(".errors")};
}

const char *shell_output(const char *command)
{
    const Transcript run = shell_run(command);
    REQUIRE(run.status == 0 && !run.errors[0], "%s\n  status %d: %.3000s", command, run.status,
            run.errors);
    return run.output;
}

void assert_fails(const char *command, int status, const char *part_of_message)
{
    const Transcript run = shell_run(command);
    REQUIRE(run.status == status, "%s\n  status %d, not %d: %.3000s", command, run.status, status,
            run.errors);
    ck_assert_str_eq(run.output, "");
    ck_assert_ptr_eq(strstr(run.errors, "algostep: "), run.errors);
    ck_assert_uint_eq(strcspn(run.errors, "\n") + 1, strlen(run.errors));
    assert_contains(run.errors, part_of_message);
}

bool has_program(const char *name)
{
    return machine_has(shell_run(format("command -v %s", name)).status == 0, name);
}
