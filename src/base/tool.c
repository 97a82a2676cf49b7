#include "base/tool.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/language.h"

enum { WAITS_A_SECOND = 20 };

extern char **environ;

typedef struct {
    const Tool *tool;
    FILE *input, *complaints;
    int output[2];
    pid_t child;
} Run;

static bool start(Run *run, Arena *arena, Error *error)
{
    const char *program = run->tool->arguments[0];
    size_t count = 1;
    while (run->tool->arguments[count])
        count++;
    char **arguments = NEW(arena, char *, count + 1);
    for (size_t i = 0; i < count; i++)
        arguments[i] = span_copy(arena, span_of(run->tool->arguments[i]));
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, fileno(run->input), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, run->output[1], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(run->complaints), STDERR_FILENO);
    errno = posix_spawnp(&run->child, program, &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (errno != ENOENT)
        return errno == 0 || fail_system(error, _("cannot start %s"), run->tool->arguments[0]);
    return fail(error, _("this needs the program %s; install the package %s"),
                run->tool->arguments[0], run->tool->package);
}

static bool collect(const Run *run, Poll patience, Text *output, Error *error)
{
    for (int waits = 0; waits < run->tool->most_seconds * WAITS_A_SECOND &&
                        output->length >> 20 < (size_t)run->tool->most_megabytes;) {
        if (!poll_between(patience, error))
            return false;
        if (poll(&(struct pollfd){run->output[0], POLLIN, 0}, 1, 1000 / WAITS_A_SECOND) <= 0) {
            waits++;
            continue;
        }
        char bytes[1 << 16];
        const ssize_t length = read(run->output[0], bytes, sizeof bytes);
        if (length <= 0)
            return true;
        text_add_bytes(output, bytes, (size_t)length);
    }
    return fail(error, _("this is too much for the program %s"), run->tool->arguments[0]);
}

static bool finish(const Run *run, bool ok, Error *error)
{
    int status = 0;
    if (!ok)
        kill(run->child, SIGKILL);
    while (waitpid(run->child, &status, 0) < 0 && errno == EINTR)
        continue;
    if (!ok || status == 0)
        return ok;
    char line[200] = "";
    if (fseek(run->complaints, 0, SEEK_SET) != 0 || !fgets(line, sizeof line, run->complaints))
        return fail(error, _("the program %s failed"), run->tool->arguments[0]);
    line[strcspn(line, "\n")] = '\0';
    return fail(error, _("the program %s says: %s"), run->tool->arguments[0], line);
}

bool tool_run(const Tool *tool, Span input, Poll poll, Arena *arena, Span *output, Error *error)
{
    Run run = {tool, tmpfile(), tmpfile(), .output = {-1, -1}};
    Text answer = text_new(arena);
    bool ok = (run.input && run.complaints &&
               fwrite(input.start, 1, input.length, run.input) == input.length &&
               fseek(run.input, 0, SEEK_SET) == 0 && pipe(run.output) == 0) ||
              fail_system(error, _("cannot start %s"), tool->arguments[0]);
    if (ok) {
        ok = start(&run, arena, error);
        close(run.output[1]);
        ok = ok && finish(&run, collect(&run, poll, &answer, error), error);
        close(run.output[0]);
    }
    if (run.input)
        fclose(run.input);
    if (run.complaints)
        fclose(run.complaints);
    *output = (Span){answer.chars, answer.length};
    return ok;
}
