#include "ui/terminal/clock.h"

#include <time.h>

static int64_t milliseconds_on(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

int64_t now_ms(void)
{
    return milliseconds_on(CLOCK_MONOTONIC);
}

int64_t busy_ms(void)
{
    return milliseconds_on(CLOCK_THREAD_CPUTIME_ID);
}

Label working_label(int64_t began, int64_t reached)
{
    const Label step = reached > 0 ? label(": step %s", label_grouped(reached).text) : (Label){""};
    return label("Working%s (%.1f s)", step.text, (double)(now_ms() - began) / 1000);
}
