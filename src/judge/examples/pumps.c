/* Every fill takes as long as any other, so the pumps come free in turn. */
#include <algostep.h>

enum { MAX_PUMPS = 1000 };

static long long free_at[MAX_PUMPS];

int main(void)
{
    const int pumps = judge_pumps();
    const long long duration = judge_duration();

    long long arrival;
    for (int pump = 0; judge_arrive(&arrival); pump = (pump + 1) % pumps) {
        const long long start = arrival > free_at[pump] ? arrival : free_at[pump];
        free_at[pump] = start + duration;
        judge_depart(free_at[pump]);
    }
    return 0;
}
