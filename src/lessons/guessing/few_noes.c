#include "lessons/guessing/few_noes.h"

static int64_t gcd(int64_t a, int64_t b)
{
    return b == 0 ? a : gcd(b, a % b);
}

/* The ways to answer so many questions with no more noes than allowed, counted up to n. */
static int64_t count_ways(int64_t questions, int64_t noes, int64_t n)
{
    int64_t ways = 1;
    int64_t binomial = 1;
    for (int64_t i = 1; i <= min_int64(noes, questions) && ways < n; i++) {
        /* binomial × (questions − i + 1) ÷ i, divided first so that it can be checked. */
        const int64_t common = gcd(binomial, i);
        const int64_t factor = (questions - i + 1) / (i / common);
        if (binomial / common > n / factor)
            return n;
        binomial = binomial / common * factor;
        ways += binomial;
    }
    return min_int64(ways, n);
}

int64_t few_noes_questions(int64_t noes, int64_t n)
{
    int64_t low = 0;
    int64_t high = n - 1;
    while (low < high) {
        const int64_t middle = (low + high) / 2;
        if (count_ways(middle, noes, n) == n)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

int64_t few_noes_cut(int64_t noes, int64_t n)
{
    return n - count_ways(few_noes_questions(noes, n) - 1, noes - 1, n - 1);
}
