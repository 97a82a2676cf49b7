/* Binary search: whatever the answer, half of the numbers are left. */
#include <algostep.h>

int main(void)
{
    long long low = 1, high = judge_get_n();
    while (low < high) {
        const long long middle = (low + high) / 2;
        if (judge_ask(middle))
            high = middle;
        else
            low = middle + 1;
    }
    judge_answer(low);
    return 0;
}
