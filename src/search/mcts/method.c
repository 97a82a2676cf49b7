#include "search/method.h"

#include "base/language.h"
#include "search/mcts/mcts.h"

static bool suits(const SearchInput *input, Error *error)
{
    return input->rules->depict || fail(error, _("Monte Carlo search counts wins, and the leaves "
                                                 "of a given tree are not won or lost"));
}

static void report(const Moment *end, Result *result)
{
    const Family *root = SEARCH_EXTRA(Sampling, end)->families;
    result_open_list(result, "visits");
    for (int move = 0; move < root->moves; move++)
        result_number(result, NULL, root->children[move].visits);
    result_close_list(result);
}

const Method mcts_method = {"mcts", suits, mcts_run, .finds_no_value = true, .report = report};
