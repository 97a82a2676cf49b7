#include "tests/program/pane.h"

#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>

#define TMUX "tmux -u -f /dev/null -S ./socket "

enum { SECONDS_BEFORE_GIVING_UP = 60, MS_BETWEEN_LOOKS = 10 };

static pid_t server;

static const char *await_output(const char *command, const char *part)
{
    const time_t deadline = time(NULL) + SECONDS_BEFORE_GIVING_UP;
    for (;;) {
        const Transcript run = shell_run(command);
        if (strstr(run.output, part))
            return run.output;
        if (time(NULL) > deadline) {
            pane_close();
            ck_abort_msg("\"%s\" never came:\n%s%s", part, run.output, run.errors);
        }
        poll(NULL, 0, MS_BETWEEN_LOOKS); /* leaves the processor to what it waits for */
    }
}

void pane_open(const char *command)
{
    shell_output("tmux -V");
    write_file("session", format("export TERM=screen-256color\n"
                                 "trap : INT\n"
                                 "%s\n"
                                 "echo \"exit status $?\"\n"
                                 "exec cat\n",
                                 command));
    /* -D keeps the server in the test's process group, which Check ends even after a failure. */
    server = shell_start("exec " TMUX "-D");
    await_output(TMUX "show-options -s", "exit-empty");
    shell_output(TMUX "set-option -g status off \\; new-session -d -x 80 -y 24 sh session");
}

void pane_close(void)
{
    if (server > 0 && kill(server, SIGTERM) == 0)
        waitpid(server, NULL, 0);
    server = 0;
}

void pane_press(const char *keys)
{
    shell_output(format(TMUX "send-keys %s", keys));
}

void pane_resize(int columns, int rows)
{
    shell_output(format(TMUX "resize-window -x %d -y %d", columns, rows));
}

const char *pane_await(const char *part)
{
    return await_output(TMUX "capture-pane -p", part);
}

bool pane_has_colour(void)
{
    /* SGR 30 to 38 set the foreground, and 40 to 48 the background. */
    const char *at = shell_output(TMUX "capture-pane -p -e");
    while ((at = strstr(at, "\033[")))
        for (at++; *at && *at != 'm'; at++)
            if (!is_digit(at[0]) && (at[1] == '3' || at[1] == '4') && at[2] >= '0' && at[2] <= '8')
                return true;
    return false;
}
