#include "ui/terminal/terminal.h"

static void catch_unless_ignored(const int *numbers, size_t count, SignalHandler *handler)
{
    for (size_t i = 0; i < count; i++) {
        struct sigaction before;
        if (sigaction(numbers[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(numbers[i], &(struct sigaction){.sa_handler = handler}, NULL);
    }
}

void catch_interruptions(SignalHandler *handler)
{
    static const int numbers[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    catch_unless_ignored(numbers, COUNT_OF(numbers), handler);
}

void catch_crashes(SignalHandler *handler)
{
    static const int numbers[] = {SIGABRT, SIGBUS, SIGFPE, SIGSEGV};
    catch_unless_ignored(numbers, COUNT_OF(numbers), handler);
}

void die_by_signal(int number)
{
    signal(number, SIG_DFL);
    raise(number);
}

sigset_t hold_signals(void)
{
    sigset_t held;
    sigset_t before;
    sigemptyset(&held);
    sigaddset(&held, SIGTSTP);
    sigaddset(&held, SIGWINCH);
    pthread_sigmask(SIG_BLOCK, &held, &before);
    return before;
}
