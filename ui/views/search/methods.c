#include "ui/views/search/methods.h"

const View *method_view(const void *input)
{
    const Method *method = ((const SearchInput *)input)->method;

    extern const View negamax_view;
    if (method == &negamax_method)
        return &negamax_view;

    /* table */

    /* deepening */

    /* mcts */

    (void)method;
    return NULL;
}
