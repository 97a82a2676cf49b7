/* A file of its own, so that the linker takes it only for a program that has no main. */
#include "algostep.h"

int main(void)
{
    on_pumps(judge_pumps());
    on_duration(judge_duration());
    for (long long time; judge_arrive(&time);)
        judge_depart(on_arrival(time));
    return 0;
}
