#include "judge/supervisor.h"

#include <dirent.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "base/text.h"

/* A child that is on its way out as the program ends has not been left behind. */
enum { GRACE_NAPS = 40, NAP_MS = 5 };

extern char **environ;

static int spawn(char *const *command, SupervisorPipes pipes, const sigset_t *mask, pid_t *program)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, pipes.input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, pipes.output, STDOUT_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    posix_spawnattr_setsigmask(&attributes, mask);

    const int error = posix_spawnp(program, command[0], &actions, &attributes, command, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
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

_Noreturn void supervisor_run(char *const *command, SupervisorPipes pipes)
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
    ProgramStatus report = {.start_error = spawn(command, pipes, &inherited, &program)};
    close(pipes.input);
    close(pipes.output);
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
