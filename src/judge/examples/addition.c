/* Only the last digit under 9 and the 9s after it are held back: a carry can still reach them. */
#include <algostep.h>

static void release(int held, int nines, int carry)
{
    judge_write(held + carry);
    for (int i = 0; i < nines; i++)
        judge_write(carry ? 0 : 9);
}

int main(void)
{
    const int length_a = judge_length_a();
    const int length_b = judge_length_b();

    int held = 0, nines = 0; /* the judge does not mind a leading zero */
    for (int place = length_a > length_b ? length_a : length_b; place > 0; place--) {
        const int a = place <= length_a ? judge_digit_a() : 0;
        const int b = place <= length_b ? judge_digit_b() : 0;
        if (a + b == 9) {
            nines++;
        } else {
            release(held, nines, (a + b) / 10);
            held = (a + b) % 10;
            nines = 0;
        }
    }
    release(held, nines, 0);
    judge_write(-1);
    return 0;
}
