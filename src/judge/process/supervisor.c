#include "judge/process/supervisor.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "base/text.h"

/* A child that is on its way out as the program ends has not been left behind. */
enum { GRACE_NAPS = 200, NAP_MS = 1 };

static bool redirect_errors(ErrorStream errors, SupervisorPipes pipes)
{
    return errors == ERRORS_SHOWN ||
           dup2(errors == ERRORS_KEPT ? pipes.errors : pipes.output, STDERR_FILENO) >= 0;
}

static bool take_limits(const Launch *launch)
{
    const rlim_t bytes = (rlim_t)launch->megabytes << 20;
    if (!launch->is_sandbox)
        return bytes == 0 || setrlimit(RLIMIT_DATA, &(struct rlimit){bytes, bytes}) == 0;
    return geteuid() != 0 ||
           (setgroups(0, NULL) == 0 && setgid(NOBODY) == 0 && setuid(NOBODY) == 0);
}

/* Returns only if it fails. */
static void become_program(const Launch *launch, SupervisorPipes pipes, const sigset_t *mask)
{
    char *const *command = launch->command;
    setpgid(0, 0);
    signal(SIGCHLD, SIG_DFL);
    sigprocmask(SIG_SETMASK, mask, NULL);
    if (dup2(pipes.input, STDIN_FILENO) < 0 || dup2(pipes.output, STDOUT_FILENO) < 0 ||
        !redirect_errors(launch->errors, pipes) ||
        (launch->directory && chdir(launch->directory) != 0) || !take_limits(launch))
        return;
    /* execvp() would hand a file that is no program, such as a source, to the shell. */
    (strchr(command[0], '/') ? execv : execvp)(command[0], command);
}

/* Returns an errno, or 0. A pipe that closes unwritten tells that the program has started. */
static int spawn(const Launch *launch, SupervisorPipes pipes, const sigset_t *mask, pid_t *program)
{
    int failure[2];
    if (pipe(failure) != 0 || fcntl(failure[0], F_SETFD, FD_CLOEXEC) != 0 ||
        fcntl(failure[1], F_SETFD, FD_CLOEXEC) != 0 || (*program = fork()) < 0)
        return errno;
    int reason = 0;
    if (*program == 0) {
        become_program(launch, pipes, mask);
        reason = errno;
        _exit(write(failure[1], &reason, sizeof reason) < 0);
    }
    close(failure[1]);
    if (read(failure[0], &reason, sizeof reason) > 0)
        waitpid(*program, NULL, 0);
    close(failure[0]);
    return reason;
}

static void wake(int number)
{
    (void)number;
}

/* False if the lifeline closed first. */
static bool await_exit(pid_t program, int lifeline, int *status)
{
    sigset_t all_but_children;
    sigfillset(&all_but_children);
    sigdelset(&all_but_children, SIGCHLD);
    for (;;) {
        for (pid_t ended; (ended = waitpid(-1, status, WNOHANG)) > 0;)
            if (ended == program)
                return true;
        fd_set watched;
        FD_ZERO(&watched);
        FD_SET(lifeline, &watched);
        if (pselect(lifeline + 1, &watched, NULL, NULL, NULL, &all_but_children) > 0)
            return false;
    }
}

static bool has_survivors(pid_t group)
{
    pid_t ended;
    while ((ended = waitpid(-1, NULL, WNOHANG)) > 0)
        continue;
    return ended == 0 || kill(-group, 0) == 0;
}

static bool survivors_stay(pid_t group)
{
    for (int naps = 0; has_survivors(group); naps++) {
        if (naps == GRACE_NAPS)
            return true;
        poll(NULL, 0, NAP_MS);
    }
    return false;
}

/* The line is "PID (NAME) STATE PARENT ...", and the name may hold anything. */
static bool is_own_child(pid_t process)
{
    FILE *file = fopen(label("/proc/%ld/stat", (long)process).text, "r");
    if (!file)
        return false;
    char line[256] = "";
    const size_t length = fread(line, 1, sizeof line - 1, file);
    fclose(file);
    const char *name_end = strrchr(line, ')');
    const size_t gap = strlen(") S ");
    return name_end && name_end + gap < line + length &&
           strtol(name_end + gap, NULL, 10) == getpid();
}

/* A child's number cannot pass to a stranger before it is waited for, so this hits no other. */
static int kill_own_children(void)
{
    DIR *processes = opendir("/proc");
    if (!processes)
        return 0;
    int count = 0;
    for (const struct dirent *entry; (entry = readdir(processes));) {
        const pid_t process = (pid_t)strtol(entry->d_name, NULL, 10);
        count += process > 0 && is_own_child(process) && kill(process, SIGKILL) == 0;
    }
    closedir(processes);
    return count;
}

/* Each generation that dies hands the next one over to the supervisor. */
static void kill_all(pid_t group)
{
    kill(-group, SIGKILL);
    for (int count; (count = kill_own_children()) > 0;)
        while (count-- > 0)
            wait(NULL);
}

static void send_report(int reports, ProgramStatus report)
{
    /* It fails only when the judge is gone, and then the lifeline says so too. */
    const ssize_t written = write(reports, &report, sizeof report);
    (void)written;
}

_Noreturn void supervisor_run(const Launch *launch, SupervisorPipes pipes)
{
    sigset_t all;
    sigset_t inherited;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &inherited);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, NULL);
    setpgid(0, 0);
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1UL, 0UL, 0UL, 0UL);
#endif

    pid_t program = 0;
    ProgramStatus report = {.start_error = spawn(launch, pipes, &inherited, &program)};
    close(pipes.input);
    close(pipes.output);
    close(pipes.errors);
    send_report(pipes.reports, report);
    if (report.start_error != 0)
        _exit(EXIT_FAILURE);

    const bool has_exited = await_exit(program, pipes.lifeline, &report.status);
    report.left_children = has_exited && survivors_stay(program);
    if (!has_exited || report.left_children)
        kill_all(program);
    send_report(pipes.reports, report);
    _exit(EXIT_SUCCESS);
}
