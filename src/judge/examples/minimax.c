/* A leaf is worth its number, and any other node the best of its children for whoever moves. */
#include <algostep.h>

static long long minimax(int node, bool is_max)
{
    const int children = judge_children(node);
    if (children == 0)
        return judge_value(node);
    long long best = minimax(judge_child(node, 0), !is_max);
    for (int i = 1; i < children; i++) {
        const long long value = minimax(judge_child(node, i), !is_max);
        if (is_max ? value > best : value < best)
            best = value;
    }
    return best;
}

int main(void)
{
    judge_answer(minimax(1, judge_root_is_max()));
    return 0;
}
