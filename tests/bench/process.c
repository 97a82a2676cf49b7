#include "tests/bench/process.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/bench/bench.h"

enum { GLANCE_US = 100, SETTLED_US = 100 * 1000, PATIENCE_US = 20 * 1000 * 1000 };
enum { MOST_WORDS = 128, EXIT_NOT_STARTED = 127 };

double milliseconds_on(clockid_t clock)
{
    struct timespec now;
    if (clock_gettime(clock, &now) != 0)
        give_up("cannot read a clock");
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

Cost cheaper(Cost a, Cost b)
{
    return (Cost){least(a.cpu_ms, b.cpu_ms), least(a.peak_mb, b.peak_mb)};
}

/* The child leads a session, so a terminal that it opens is its own. */
static pid_t start(const char *const *command, const char *device)
{
    const pid_t pid = fork();
    if (pid < 0)
        give_up("cannot start %s", command[0]);
    if (pid > 0)
        return pid;

    char *words[MOST_WORDS] = {strdup(command[0])};
    for (size_t i = 1; command[i] && i + 1 < MOST_WORDS; i++)
        words[i] = strdup(command[i]);
    setsid();
    const int file = open(device, O_RDWR | O_CLOEXEC);
    if (file >= 0 && dup2(file, STDIN_FILENO) >= 0 && dup2(file, STDOUT_FILENO) >= 0)
        execv(command[0], words);
    _exit(EXIT_NOT_STARTED);
}

static Cost reap(pid_t pid, int *status)
{
    struct rusage usage;
    if (wait4(pid, status, 0, &usage) != pid)
        give_up("cannot wait for a program");
    return (Cost){(double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
                      (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3,
                  (double)usage.ru_maxrss / 1024};
}

Cost cost_of(const char *const *command)
{
    int status;
    const Cost cost = reap(start(command, "/dev/null"), &status);
    if (status != 0)
        give_up("%s %s %s failed", command[0], command[1], command[2]);
    return cost;
}

/* False if nothing comes within that time. */
static bool read_output(const Session *session, long microseconds)
{
    fd_set files;
    FD_ZERO(&files);
    FD_SET(session->terminal, &files);
    struct timeval wait = {microseconds / 1000000, microseconds % 1000000};
    if (select(session->terminal + 1, &files, NULL, NULL, &wait) <= 0)
        return false;
    char bytes[1 << 14];
    if (read(session->terminal, bytes, sizeof bytes) <= 0)
        give_up("%s ended before its time", session->name);
    return true;
}

/* Silence would not do: a program is also silent while it thinks, or waits for a processor. */
static bool is_asleep(const Session *session)
{
    char line[128] = "";
    const bool is_read = pread(session->status, line, sizeof line - 1, 0) > 0;
    const char *name_end = strrchr(line, ')');
    if (!is_read || !name_end)
        give_up("cannot read a program's state from /proc");
    return name_end[2] == 'S';
}

static Delay await_screen(const Session *session, Delay began)
{
    if (!read_output(session, PATIENCE_US))
        give_up("%s left its screen as it was", session->name);
    double last_byte = milliseconds_on(CLOCK_MONOTONIC);
    for (;;) {
        const bool was_asleep = is_asleep(session);
        if (read_output(session, was_asleep ? 0 : GLANCE_US))
            last_byte = milliseconds_on(CLOCK_MONOTONIC);
        else if (was_asleep)
            return (Delay){last_byte - began.wall_ms,
                           milliseconds_on(session->cpu_clock) - began.cpu_ms};
    }
}

Delay session_open(Session *session, Screen screen, const char *const *command)
{
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    if (terminal < 0 || grantpt(terminal) != 0 || unlockpt(terminal) != 0 ||
        fcntl(terminal, F_SETFD, FD_CLOEXEC) != 0 ||
        ioctl(terminal, TIOCSWINSZ,
              &(struct winsize){.ws_row = screen.rows, .ws_col = screen.columns}) != 0)
        give_up("cannot open a pseudo-terminal");

    const Delay began = {.wall_ms = milliseconds_on(CLOCK_MONOTONIC)};
    *session = (Session){start(command, ptsname(terminal)), command[command[1] ? 1 : 0],
                         .terminal = terminal};
    session->status = open(label("/proc/%d/stat", (int)session->pid).text, O_RDONLY | O_CLOEXEC);
    if (session->status < 0 || clock_getcpuclockid(session->pid, &session->cpu_clock) != 0)
        give_up("cannot watch %s; that takes the /proc of Linux", command[0]);
    return await_screen(session, began);
}

Delay session_press(const Session *session, const char *keys)
{
    const double cpu_ms = milliseconds_on(session->cpu_clock);
    const Delay began = {milliseconds_on(CLOCK_MONOTONIC), cpu_ms};
    if (write(session->terminal, keys, strlen(keys)) < 0)
        give_up("cannot press a key");
    return await_screen(session, began);
}

void session_settle(const Session *session)
{
    double before;
    do {
        before = milliseconds_on(session->cpu_clock);
        while (read_output(session, SETTLED_US))
            continue;
    } while (milliseconds_on(session->cpu_clock) > before);
}

Cost session_close(const Session *session)
{
    int status;
    kill(session->pid, SIGKILL);
    const Cost cost = reap(session->pid, &status);
    close(session->terminal);
    close(session->status);
    return cost;
}
