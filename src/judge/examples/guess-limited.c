/*
 * With h noes allowed and n numbers left, questions[h][n] questions are enough, if the first of
 * them asks about the lowest split[h][n] numbers.
 */
#include <algostep.h>

enum { MAX_N = 1000, MAX_NOES = 10 }; /* halving 1,000 numbers never takes more noes */

static int questions[MAX_NOES + 1][MAX_N + 1], split[MAX_NOES + 1][MAX_N + 1];

static void fill(int h, int n)
{
    questions[h][n] = n - 1; /* one number at a time, from the top: all that one no allows */
    split[h][n] = n - 1;
    for (int v = 1; h > 1 && v < n; v++) {
        const int after_yes = questions[h][v], after_no = questions[h - 1][n - v];
        const int worst = 1 + (after_yes > after_no ? after_yes : after_no);
        if (worst < questions[h][n]) {
            questions[h][n] = worst;
            split[h][n] = v;
        }
    }
}

int main(void)
{
    int low = 1, high = (int)judge_get_n();
    const long long allowed = judge_get_noes();
    int noes = allowed < MAX_NOES ? (int)allowed : MAX_NOES;

    for (int h = 1; h <= noes; h++)
        for (int n = 2; n <= high; n++)
            fill(h, n);

    while (low < high) {
        const int x = low + split[noes][high - low + 1] - 1;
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
