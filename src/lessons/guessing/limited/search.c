/*
 * The table F says where to ask in every range, with h noes left.
 * tree() lists all those questions; a game follows one path of them.
 */
#include "lessons/guessing/recorder.h"

static void tree(Recorder *recorder, int64_t **F, int h, int low, int high)
{
    if (low == high)
        return;
    const int k = low + (int)F[h][high - low + 1] - 1;
    show_node(recorder, low, k, high, h);
    tree(recorder, F, h, low, k);
    tree(recorder, F, h - 1, k + 1, high);
    show_return(recorder);
}

int64_t search_noes(Recorder *recorder, int64_t **F, int h, int n)
{
    tree(recorder, F, h, 1, n);
    int64_t low = 1;
    int64_t high = n;
    show_play(recorder);
    while (low < high) {
        const int64_t k = low + F[h][high - low + 1] - 1;
        show_question(recorder, k);
        if (number_is_at_most(recorder, k)) {
            high = k;
            show_range(recorder, low, high);
        } else {
            low = k + 1;
            h--;
            show_range(recorder, low, high);
        }
    }
    return show_number(recorder, low);
}
