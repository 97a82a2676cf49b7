/* MAX is already sure of alpha, and MIN of beta. Once they meet, no other child can matter. */
#include <algostep.h>
#include <limits.h>

static long long alphabeta(int node, bool is_max, long long alpha, long long beta)
{
    const int children = judge_children(node);
    if (children == 0)
        return judge_value(node);
    for (int i = 0; i < children && alpha < beta; i++) {
        const long long value = alphabeta(judge_child(node, i), !is_max, alpha, beta);
        if (is_max && value > alpha)
            alpha = value;
        if (!is_max && value < beta)
            beta = value;
    }
    return is_max ? alpha : beta;
}

int main(void)
{
    judge_answer(alphabeta(1, judge_root_is_max(), -LLONG_MAX, LLONG_MAX));
    return 0;
}
