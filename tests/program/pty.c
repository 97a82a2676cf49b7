#include "tests/program/pty.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/program/shell.h"

enum { MS_BEFORE_GIVING_UP = 60 * 1000, CHUNK = 4096 };

/* The leader is to the job what a login shell is: without one, a job cannot be suspended. */
static volatile pid_t led_job;
static volatile sig_atomic_t is_job_stopped;

/* A needless CONT could undo the stop that LeakSanitizer waits for as the job exits. */
static void pass_on(int number)
{
    if (number == SIGHUP)
        kill(led_job, SIGHUP);
    else
        tcsetpgrp(STDIN_FILENO, led_job);
    if (is_job_stopped)
        kill(led_job, SIGCONT);
    is_job_stopped = false;
}

_Noreturn static void become_job(const char *command)
{
    static const int defaults[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN, SIGTTOU};
    setpgid(0, 0);
    tcsetpgrp(STDIN_FILENO, getpid());
    for (size_t i = 0; i < COUNT_OF(defaults); i++)
        signal(defaults[i], SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setenv("TERM", "xterm-256color", true);
    shell_become(command, test_directory());
}

static void report(int reports, int number)
{
    if (write(reports, &number, sizeof number) < 0)
        _exit(CANNOT_RUN);
}

_Noreturn static void become_leader(const Pty *pty, const char *command, int reports)
{
    close(pty->master);
    if (setsid() < 0 || ioctl(pty->slave, TIOCSCTTY, 0) < 0 || chdir(test_directory()) != 0)
        _exit(CANNOT_RUN);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        dup2(pty->slave, stream);
    signal(SIGTTOU, SIG_IGN);
    led_job = fork();
    if (led_job < 0)
        _exit(CANNOT_RUN);
    if (led_job == 0)
        become_job(command);

    const struct sigaction passing = {.sa_handler = pass_on, .sa_flags = SA_RESTART};
    sigaction(SIGHUP, &passing, NULL);
    sigaction(SIGUSR1, &passing, NULL);
    report(reports, led_job);
    int status = 0;
    while (waitpid(led_job, &status, WUNTRACED) > 0 && WIFSTOPPED(status)) {
        is_job_stopped = true;
        tcsetpgrp(STDIN_FILENO, getpgrp());
        report(reports, status);
    }
    /* It stays until the hang-up, since some systems take the terminal away with its leader. */
    signal(SIGHUP, SIG_DFL);
    report(reports, status);
    poll(&(struct pollfd){.fd = STDIN_FILENO}, 1, -1);
    _exit(EXIT_SUCCESS);
}

static int read_report(const Pty *pty)
{
    int number;
    REQUIRE(read(pty->reports, &number, sizeof number) == sizeof number, "the leader has gone");
    return number;
}

Pty *pty_open_sized(const char *command, int columns, int rows)
{
    Pty *pty = NEW(&test_arena, Pty, 1);
    pty->master = posix_openpt(O_RDWR | O_NOCTTY);
    REQUIRE(pty->master >= 0 && grantpt(pty->master) == 0 && unlockpt(pty->master) == 0,
            "cannot make a pseudo-terminal");
    pty->slave = open(ptsname(pty->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    int ends[2];
    REQUIRE(tcgetattr(pty->slave, &pty->at_first) == 0 && pipe(ends) == 0, "cannot open it");
    fcntl(pty->master, F_SETFL, O_NONBLOCK);
    emulator_open(&pty->screen);
    pty_resize(pty, columns, rows);

    test_directory(); /* or the child would make one of its own */
    pty->leader = fork();
    REQUIRE(pty->leader >= 0, "cannot start: %s", command);
    if (pty->leader == 0)
        become_leader(pty, command, ends[1]);
    close(ends[1]);
    pty->reports = ends[0];
    pty->job = read_report(pty);
    return pty;
}

Pty *pty_open(const char *command)
{
    return pty_open_sized(command, 80, 24);
}

void pty_hang_up(Pty *pty)
{
    close(pty->master);
    pty->master = -1;
}

void pty_close(Pty *pty)
{
    if (pty->job > 0)
        kill(pty->job, SIGKILL);
    if (pty->master >= 0)
        pty_hang_up(pty);
    close(pty->slave);
    waitpid(pty->leader, NULL, 0);
    close(pty->reports);
    emulator_close(&pty->screen);
}

/* Takes in what the job has written, and says whether `other` is ready. */
static bool listen_for(Pty *pty, struct pollfd other, const char *awaited)
{
    struct pollfd watched[] = {{.fd = pty->master, .events = POLLIN}, other};
    if (poll(watched, COUNT_OF(watched), MS_BEFORE_GIVING_UP) <= 0) {
        const char *shown = emulator_text(&pty->screen);
        pty_close(pty);
        ck_abort_msg("\"%s\" never came:\n%s", awaited, shown);
    }
    char chunk[CHUNK];
    const ssize_t length = watched[0].revents ? read(pty->master, chunk, sizeof chunk) : 0;
    for (ssize_t i = 0; i < length; i++)
        emulator_feed(&pty->screen, chunk[i]);
    return watched[1].revents != 0;
}

static void take_output(Pty *pty, const char *awaited)
{
    listen_for(pty, (struct pollfd){.fd = -1}, awaited);
}

void pty_type(Pty *pty, const char *bytes)
{
    for (size_t left = strlen(bytes); left > 0;) {
        const struct pollfd room = {.fd = pty->master, .events = POLLOUT};
        const ssize_t length =
            listen_for(pty, room, "room to type") ? write(pty->master, bytes, left) : 0;
        if (length > 0) {
            bytes += length;
            left -= (size_t)length;
        }
    }
}

void pty_resize(Pty *pty, int columns, int rows)
{
    const struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
    emulator_resize(&pty->screen, columns, rows);
    REQUIRE(ioctl(pty->slave, TIOCSWINSZ, &size) == 0, "cannot resize");
}

void pty_resume(Pty *pty)
{
    kill(pty->leader, SIGUSR1);
}

const char *pty_await(Pty *pty, const char *part)
{
    while (!strstr(emulator_text(&pty->screen), part))
        take_output(pty, part);
    return emulator_text(&pty->screen);
}

void pty_await_switches(Pty *pty, unsigned switches)
{
    while (pty->screen.switches != switches)
        take_output(pty, format("switches %#x, not %#x", switches, pty->screen.switches));
}

const char *pty_await_fate(Pty *pty)
{
    while (!listen_for(pty, (struct pollfd){.fd = pty->reports, .events = POLLIN}, "the end"))
        continue;
    const int status = read_report(pty);
    if (!WIFSTOPPED(status))
        pty->job = 0;

    /* A bell rung now comes after all that the job wrote. */
    const int bells = pty->screen.bells;
    if (pty->master >= 0 && write(pty->slave, "\a", 1) == 1)
        while (pty->screen.bells == bells)
            take_output(pty, "the bell");
    return WIFSTOPPED(status)  ? "stopped"
           : WIFEXITED(status) ? format("exit %d", WEXITSTATUS(status))
                               : format("signal %d", WTERMSIG(status));
}

bool pty_is_restored(const Pty *pty)
{
    const struct termios *then = &pty->at_first;
    struct termios now;
    return pty->screen.switches == 0 && tcgetattr(pty->slave, &now) == 0 &&
           now.c_iflag == then->c_iflag && now.c_oflag == then->c_oflag &&
           now.c_lflag == then->c_lflag && memcmp(now.c_cc, then->c_cc, sizeof now.c_cc) == 0;
}
