#include "ui/farewell.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

static struct {
    char bytes[256];
    struct termios settings;
} farewell;

static const int fatal_signals[] = {SIGHUP,  SIGINT, SIGQUIT, SIGTERM,
                                    SIGABRT, SIGBUS, SIGFPE,  SIGSEGV};

bool send_now(const char *bytes)
{
    return write(STDOUT_FILENO, bytes, strlen(bytes)) >= 0;
}

/* endwin() is not safe in a handler, so its work is done with what was prepared. */
static void restore_and_die(int number)
{
    /* A suspended job has given the terminal back, and would be stopped for touching it. */
    const pid_t foreground = tcgetpgrp(STDIN_FILENO);
    if ((foreground < 0 || foreground == getpgrp()) && send_now(farewell.bytes))
        tcsetattr(STDIN_FILENO, TCSANOW, &farewell.settings);
    signal(number, SIG_DFL);
    raise(number);
}

void farewell_add(const char *bytes)
{
    size_t length = strlen(farewell.bytes);
    for (; bytes && *bytes && length + 1 < sizeof farewell.bytes; bytes++) {
        const bool is_padding = strncmp(bytes, "$<", 2) == 0 && strchr(bytes, '>');
        if (is_padding)
            bytes = strchr(bytes, '>');
        else
            farewell.bytes[length++] = *bytes;
    }
}

void farewell_arm(const struct termios *settings)
{
    farewell.settings = *settings;
    for (size_t i = 0; i < COUNT_OF(fatal_signals); i++)
        if (signal(fatal_signals[i], restore_and_die) == SIG_IGN)
            signal(fatal_signals[i], SIG_IGN);
}

void farewell_forget(void)
{
    farewell.bytes[0] = '\0';
}
