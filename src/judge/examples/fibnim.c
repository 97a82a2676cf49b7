/* Write the pile as a sum of non-adjacent Fibonacci numbers, and take the smallest of them. */
#include <algostep.h>

static long long largest_fibonacci(long long at_most)
{
    long long current = 1, next = 2;
    while (next <= at_most) {
        const long long sum = current + next;
        current = next;
        next = sum;
    }
    return current;
}

static long long smallest_term(long long stones)
{
    long long term = 0;
    for (; stones > 0; stones -= term)
        term = largest_fibonacci(stones);
    return term;
}

int main(void)
{
    long long stones = judge_get_n();
    long long limit = judge_get_limit();
    for (;;) {
        const long long term = smallest_term(stones);
        const long long mine = term <= limit ? term : 1; /* out of reach: the position is lost */
        const long long theirs = judge_take(mine);
        if (theirs == 0)
            return 0;
        stones -= mine + theirs;
        limit = 2 * theirs;
    }
}
