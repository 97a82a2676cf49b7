/*
 * With q questions and h noes we can tell reach(q, h) numbers apart: reach(q - 1, h) of them after
 * a yes, and reach(q - 1, h - 1) after a no. The array holds the values for one q at a time.
 */
#include <algostep.h>

enum { MAX_NOES = 60 }; /* halving 10^18 numbers never takes more */

static long long reach[MAX_NOES + 1];

static void add_question(int noes)
{
    for (int h = noes; h > 0; h--)
        reach[h] += reach[h - 1];
}

static void spend_question(int noes)
{
    for (int h = 1; h <= noes; h++)
        reach[h] -= reach[h - 1];
}

int main(void)
{
    long long low = 1, high = judge_get_n();
    const long long allowed = judge_get_noes();
    int noes = allowed < MAX_NOES ? (int)allowed : MAX_NOES;

    for (int h = 0; h <= noes; h++)
        reach[h] = 1;
    while (reach[noes] < high)
        add_question(noes);

    while (low < high) {
        spend_question(noes);
        const long long x = reach[noes] < high - low ? low + reach[noes] - 1 : high - 1;
        if (judge_ask(x)) {
            high = x;
        } else {
            low = x + 1;
            noes--;
        }
    }
    judge_answer(low);
    return 0;
}
