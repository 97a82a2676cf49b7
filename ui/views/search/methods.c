#include "ui/views/search/methods.h"

const View *method_view(const void *input)
{
    const Method *method = ((const SearchInput *)input)->method;

    /* negamax */

    /* table */

    /* deepening */

    /* mcts */

    (void)method;
    return NULL;
}
