#include "judge/process/child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/language.h"

enum { CALLS, ERRORS, REPLIES, LIFELINE, REPORTS, PIPE_COUNT };
enum { READ, WRITE };
enum { CLOSED = -1, DELETE = 0x7F };

/* The deadline may be cut short just before a wait begins, so no wait is longer than this. */
enum { LONGEST_WAIT_MS = 100 };

static void close_end(int *end)
{
    if (*end != CLOSED)
        close(*end);
    *end = CLOSED;
}

static bool open_pipes(int pipes[PIPE_COUNT][2])
{
    for (int i = 0; i < PIPE_COUNT; i++) {
        if (pipe(pipes[i]) != 0)
            return false;
        fcntl(pipes[i][READ], F_SETFD, FD_CLOEXEC);
        fcntl(pipes[i][WRITE], F_SETFD, FD_CLOEXEC);
    }
    fcntl(pipes[CALLS][READ], F_SETFL, O_NONBLOCK);
    fcntl(pipes[ERRORS][READ], F_SETFL, O_NONBLOCK);
    fcntl(pipes[REPLIES][WRITE], F_SETFL, O_NONBLOCK);
    return true;
}

static void close_own_ends(Child *child)
{
    close_end(&child->calls);
    close_end(&child->errors);
    close_end(&child->replies);
    close_end(&child->lifeline);
    close_end(&child->reports);
}

static void receive_report(Child *child)
{
    ssize_t length;
    do
        length = read(child->reports, &child->report, sizeof child->report);
    while (length < 0 && errno == EINTR);
    if (length != sizeof child->report) /* only SIGKILL silences the supervisor */
        child->report = (ProgramStatus){.status = SIGKILL};
}

static bool refuse_to_start(const char *program, int reason, Error *error)
{
    if (reason == ENOENT && !strchr(program, '/') && access(program, F_OK) == 0)
        return fail(error, _("cannot start %s: it is not in PATH; write ./%s for the one here"),
                    program, program);
    if (reason == EACCES || reason == ENOEXEC)
        return fail(error,
                    _("cannot start %s: %s; name a compiled program, or an interpreter and then "
                      "the script"),
                    program, strerror(reason));
    return fail(error, _("cannot start %s: %s"), program, strerror(reason));
}

/* In place of the pipe: a file lets the program read and write in any order without blocking. */
static bool put_in_file(int replies[2], const char *text)
{
    FILE *file = tmpfile();
    const bool ok = file && fputs(text, file) >= 0 && fseek(file, 0, SEEK_SET) == 0 &&
                    dup2(fileno(file), replies[READ]) >= 0 &&
                    fcntl(replies[READ], F_SETFD, FD_CLOEXEC) == 0;
    if (file)
        fclose(file);
    return ok;
}

bool child_start(Child *child, const Launch *launch, const char *file, Error *error)
{
    char *const *command = launch->command;
    int pipes[PIPE_COUNT][2];
    if (!open_pipes(pipes) || (file && !put_in_file(pipes[REPLIES], file)))
        return fail_system(error, _("cannot open a pipe to %s"), command[0]);
    *child = (Child){*launch,
                     launch->clock.now() + launch->milliseconds,
                     .supervisor = fork(),
                     .calls = pipes[CALLS][READ],
                     .errors = pipes[ERRORS][READ],
                     .replies = pipes[REPLIES][WRITE],
                     .lifeline = pipes[LIFELINE][WRITE],
                     .reports = pipes[REPORTS][READ],
                     .unread = pipes[REPLIES][READ]};
    if (child->supervisor < 0)
        return fail_system(error, _("cannot start %s"), command[0]);
    const SupervisorPipes theirs = {child->unread, pipes[CALLS][WRITE], pipes[ERRORS][WRITE],
                                    pipes[LIFELINE][READ], pipes[REPORTS][WRITE]};
    if (child->supervisor == 0) {
        close_own_ends(child);
        supervisor_run(launch, theirs);
    }
    close(theirs.output);
    close(theirs.errors);
    close(theirs.lifeline);
    close(theirs.reports);

    receive_report(child);
    if (child->report.start_error == 0)
        return true;
    child_stop(child);
    return refuse_to_start(command[0], child->report.start_error, error);
}

void child_stop(Child *child)
{
    /* The pipes stay open until it is dead, or it might complain of them first. */
    close_end(&child->lifeline);
    while (waitpid(child->supervisor, NULL, 0) < 0 && errno == EINTR)
        continue;
    close_own_ends(child);
    close_end(&child->unread);
}

int64_t child_time_left(const Child *child)
{
    const Clock *clock = &child->launch.clock;
    return poll_allows(clock->poll, POLL_PREPARING) ? child->deadline - clock->now() : 0;
}

/* Empties the pipe once, so that a program that never stops writing cannot hold the judge. */
static void keep_errors(Child *child)
{
    enum { PIPE_BYTES = 65536, ROOM = sizeof child->last_errors - 1 };
    char bytes[ROOM + PIPE_BYTES];
    const size_t kept = strlen(child->last_errors);
    memcpy(bytes, child->last_errors, kept);
    const ssize_t length = read(child->errors, bytes + kept, PIPE_BYTES);
    if (length == 0)
        close_end(&child->errors);
    if (length <= 0)
        return;
    const size_t total = kept + (size_t)length;
    const size_t tail = min_size(total, ROOM);
    memcpy(child->last_errors, bytes + total - tail, tail);
    child->last_errors[tail] = '\0';
}

Span child_last_words(const Child *child)
{
    Span last = span_of("");
    for (const char *line = child->last_errors; *line;) {
        const size_t length = strcspn(line, "\n");
        if (!is_space(*line))
            last = (Span){line, length};
        line += length + (line[length] == '\n');
    }
    return span_trim(last);
}

/* Waits a while for the pipe, or for the program's end. False once the time is up. */
static bool await(Child *child, int end, short event)
{
    const int64_t left = child_time_left(child);
    if (left <= 0)
        return false;
    struct pollfd watched[] = {
        {end, event, 0}, {child->reports, POLLIN, 0}, {child->errors, POLLIN, 0}};
    if (poll(watched, COUNT_OF(watched), (int)min_int64(left, LONGEST_WAIT_MS)) <= 0)
        return true;
    if (watched[1].revents) {
        receive_report(child);
        child->has_ended = true;
    }
    if (watched[2].revents || child->has_ended)
        keep_errors(child);
    return true;
}

static void fill_buffer(Child *child)
{
    child->end -= child->start;
    memmove(child->buffer, child->buffer + child->start, child->end);
    child->start = 0;
    const ssize_t length =
        read(child->calls, child->buffer + child->end, sizeof child->buffer - child->end);
    child->is_silent = length == 0 || (length < 0 && child->has_ended);

    /* A zero byte would hide the rest of its line. */
    for (ssize_t i = 0; i < length; i++, child->end++)
        if (child->buffer[child->end] == '\0')
            child->buffer[child->end] = DELETE;
}

ChildOutput child_listen(Child *child, Span *line)
{
    for (;;) {
        *line = (Span){child->buffer + child->start, child->end - child->start};
        const char *newline = memchr(line->start, '\n', line->length);
        if (newline || (child->is_silent && line->length > 0)) {
            *line = newline ? span_between(line->start, newline) : *line;
            child->start += line->length + (newline != NULL);
            return OUTPUT_LINE;
        }
        if (line->length == sizeof child->buffer)
            return OUTPUT_ENDLESS_LINE;
        if (child->is_silent && child->has_ended)
            return OUTPUT_EXIT;
        if (!child->has_ended && !await(child, child->is_silent ? CLOSED : child->calls, POLLIN))
            return OUTPUT_NOTHING;
        if (!child->is_silent)
            fill_buffer(child);
    }
}

ChildOutput child_collect(Child *child, size_t most, Text *output)
{
    while (output->length <= most) {
        Span line;
        const ChildOutput heard = child_listen(child, &line);
        if (heard == OUTPUT_EXIT || heard == OUTPUT_NOTHING)
            return heard;
        text_add_bytes(output, line.start, line.length);
        if (heard == OUTPUT_LINE)
            text_add_bytes(output, "\n", 1);
        else
            child->start = child->end;
    }
    return OUTPUT_ENDLESS_LINE;
}

ChildEnd child_end(const Child *child, int *number)
{
    enum { SIGNAL_BASE = 128, MOST_SIGNALS = 64 };
    const int status = child->report.status;
    *number = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    if (WIFSIGNALED(status))
        return ENDED_BY_SIGNAL;
    if (child->launch.is_sandbox && *number > SIGNAL_BASE &&
        *number <= SIGNAL_BASE + MOST_SIGNALS) {
        *number -= SIGNAL_BASE;
        return ENDED_BY_SIGNAL;
    }
    return *number != 0                  ? ENDED_WITH_STATUS
           : child->report.left_children ? ENDED_BEFORE_CHILDREN
                                         : ENDED_WELL;
}

bool child_tell(Child *child, Span bytes)
{
    while (bytes.length > 0 && !child->has_ended) {
        const ssize_t length = write(child->replies, bytes.start, bytes.length);
        if (length > 0)
            bytes = (Span){bytes.start + length, bytes.length - (size_t)length};
        else if (!await(child, child->replies, POLLOUT))
            return false;
    }
    return true;
}

void child_hang_up(Child *child)
{
    close_end(&child->replies);
}

bool child_has_unread_replies(const Child *child)
{
    struct pollfd watched = {child->unread, POLLIN, 0};
    return poll(&watched, 1, 0) > 0 && (watched.revents & POLLIN);
}
