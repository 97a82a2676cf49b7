#include "ui/views/search/methods.h"

extern const View negamax_view, deepening_view, table_search_view, mcts_search_view;

const View *method_view(const void *input)
{
    static const struct {
        const Method *method;
        const View *view;
    } views[] = {
        {&negamax_method, &negamax_view},
        {&deepening_method, &deepening_view},
        {&table_method, &table_search_view},
        {&mcts_method, &mcts_search_view},
    };
    for (size_t i = 0; i < COUNT_OF(views); i++)
        if (views[i].method == ((const SearchInput *)input)->method)
            return views[i].view;
    return NULL;
}
