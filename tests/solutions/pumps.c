/* Right and wrong programs for the task pumps. */
#include <stdint.h>

#include "tests/solutions/variants.h"

enum { SCAN, LAST_PUMP, IDLE_PUMP, NO_QUEUE, SIGNED_32, UNSIGNED_32, BY_MINUTES, HARD_CODED };
static const char *const names[] = {"right scan",      "right last-pump",  "wrong idle-pump",
                                    "wrong no-queue",  "wrong 32-bit",     "wrong unsigned-32-bit",
                                    "slow by-minutes", "wrong hard-coded", NULL};

enum { MAX_PUMPS = 1000, EXAMPLE_CARS = 6 };

static int variant;
static long long free_at[MAX_PUMPS];

static int choose_pump(int pumps, long long arrival)
{
    int best = 0;
    for (int pump = 0; pump < pumps; pump++)
        if (free_at[pump] < free_at[best] || (variant == LAST_PUMP && free_at[pump] <= arrival))
            best = pump;
    return best;
}

static long long start_of_fill(long long arrival, long long free_time)
{
    if (variant == IDLE_PUMP && free_time > 0)
        return free_time;
    return variant == NO_QUEUE || arrival > free_time ? arrival : free_time;
}

static long long stored(long long time)
{
    if (variant == SIGNED_32)
        return (int32_t)(uint32_t)time;
    return variant == UNSIGNED_32 ? (uint32_t)time : time;
}

/* Gives the right times, in the end. */
static void simulate(int pumps, long long duration)
{
    static long long minutes_left[MAX_PUMPS];
    long long arrival;
    for (long long now = 0; judge_arrive(&arrival);) {
        for (; now < arrival; now++)
            for (int pump = 0; pump < pumps; pump++)
                minutes_left[pump] -= minutes_left[pump] > 0;
        int best = 0;
        for (int pump = 0; pump < pumps; pump++)
            if (minutes_left[pump] < minutes_left[best])
                best = pump;
        minutes_left[best] += duration;
        judge_depart(now + minutes_left[best]);
    }
}

int main(int argc, char **argv)
{
    static const long long example[EXAMPLE_CARS] = {5, 6, 7, 10, 11, 14};
    variant = choose_variant(argc, argv, names);
    const long long duration = judge_duration();
    const int pumps = judge_pumps();
    if (variant == BY_MINUTES) {
        simulate(pumps, duration);
        return 0;
    }
    long long arrival;
    for (int car = 0; judge_arrive(&arrival); car++) {
        const int pump = choose_pump(pumps, arrival);
        free_at[pump] = stored(start_of_fill(arrival, free_at[pump]) + duration);
        judge_depart(variant == HARD_CODED ? example[car % EXAMPLE_CARS] : free_at[pump]);
    }
    return 0;
}
