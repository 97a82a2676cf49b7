#include "ui/terminal/farewell.h"

#include <string.h>
#include <unistd.h>

#include "ui/terminal/signals.h"

static struct {
    char bytes[256];
    struct termios settings;
} farewell;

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
    die_by_signal(number);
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
    catch_interruptions(restore_and_die);
    catch_crashes(restore_and_die);
}

void farewell_forget(void)
{
    farewell.bytes[0] = '\0';
}
