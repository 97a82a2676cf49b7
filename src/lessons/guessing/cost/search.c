/*
 * The table X says where to ask in every range.
 * tree() lists all those questions; a game follows one path of them.
 */
#include "lessons/guessing/recorder.h"

static void tree(Recorder *recorder, int64_t **X, int low, int high)
{
    if (low == high)
        return;
    const int x = (int)X[low][high];
    show_priced_node(recorder, low, x, high);
    tree(recorder, X, low, x);
    tree(recorder, X, x + 1, high);
    show_return(recorder);
}

int64_t search_costs(Recorder *recorder, int64_t **X, int n)
{
    tree(recorder, X, 1, n);
    int64_t low = 1;
    int64_t high = n;
    show_play(recorder);
    while (low < high) {
        const int64_t x = X[low][high];
        show_question(recorder, x);
        if (number_is_at_most(recorder, x)) {
            high = x;
            show_range(recorder, low, high);
        } else {
            low = x + 1;
            show_range(recorder, low, high);
        }
    }
    return show_number(recorder, low);
}
