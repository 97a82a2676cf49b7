/*
 * Two players take numbers from the ends of a[1..n], and n is even.
 * Player 1 can have all the odd positions, or all the even ones.
 */
#include "lessons/ends/recorder.h"

void ends_by_parity(Recorder *recorder, const Sum *a, int n)
{
    Sum odd = 0, even = 0;
    show_start(recorder);
    for (int i = 1; i <= n; i += 2)
        odd += a[i];
    show_odd(recorder, odd);
    for (int i = 2; i <= n; i += 2)
        even += a[i];
    show_even(recorder, even);
    const int plan = odd > even ? 1 : 0; /* a position, modulo 2 */
    show_choice(recorder, plan);

    for (int i = 1, j = n; i <= j;) {
        show_turn(recorder); /* one end is odd, and the other even */
        const int first_takes = i % 2 == plan ? i++ : j--;
        show_take(recorder, first_takes);

        show_turn(recorder); /* no end is in the plan */
        const int second_takes = a[i] > a[j] ? i++ : j--;
        show_take(recorder, second_takes);
    }
    show_done(recorder);
}
