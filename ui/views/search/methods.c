#include "ui/views/search/methods.h"

const View *method_view(const void *input)
{
    const Method *method = ((const SearchInput *)input)->method;

    extern const View negamax_view;
    if (method == &negamax_method)
        return &negamax_view;

    extern const View table_search_view;
    if (method == &table_method)
        return &table_search_view;

    extern const View deepening_view;
    if (method == &deepening_method)
        return &deepening_view;

    extern const View mcts_search_view;
    if (method == &mcts_method)
        return &mcts_search_view;

    (void)method;
    return NULL;
}
