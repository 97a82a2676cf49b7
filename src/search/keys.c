#include "search/keys.h"

#include "search/method.h"

enum { PLAYOUTS = 1, SYMMETRY }; /* after `search` */

bool search_choose(SearchInput *input, const Key *key, const Value *value, const Value *prune,
                   Error *error)
{
    static const Method *const methods[] = {&negamax_method, &deepening_method, &table_method,
                                            &mcts_method};
    const char *name = key->choices[value->choice];
    for (size_t i = 0; i < COUNT_OF(methods); i++)
        if (strcmp(name, methods[i]->name) == 0)
            input->method = methods[i];
    if (key[PLAYOUTS].name && strcmp(key[PLAYOUTS].name, "playouts") == 0) {
        input->playouts = value[PLAYOUTS].is_set ? (int)value[PLAYOUTS].number : USUAL_PLAYOUTS;
        input->folds_symmetry = value[SYMMETRY].choice == 1;
    }
    if (input->method) {
        input->prune = prune->is_set ? input->prune : PRUNE_YES;
        return input->method->suits(input, error) ||
               fail_key(error, "search", "%s", error->message);
    }
    const bool decides = !prune->is_set || (value->is_set && value->rank >= prune->rank);
    if (decides && strcmp(name, "minimax") == 0)
        input->prune = PRUNE_NO;
    else if (decides && input->prune == PRUNE_NO)
        input->prune = PRUNE_YES;
    return true;
}
