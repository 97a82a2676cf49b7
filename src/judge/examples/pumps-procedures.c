/* The solution of pumps.c with no main: the library's main calls these three procedures. */
#include <algostep.h>

enum { MAX_PUMPS = 1000 };

static int pumps, next_pump;
static long long duration, free_at[MAX_PUMPS];

void on_pumps(int count)
{
    pumps = count;
}

void on_duration(long long minutes)
{
    duration = minutes;
}

long long on_arrival(long long time)
{
    const int pump = next_pump;
    next_pump = (pump + 1) % pumps;

    const long long start = time > free_at[pump] ? time : free_at[pump];
    free_at[pump] = start + duration;
    return free_at[pump];
}
