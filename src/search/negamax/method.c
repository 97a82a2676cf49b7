#include "search/method.h"

#include "base/language.h"
#include "search/lesson.h"
#include "search/negamax/negamax.h"

static bool suits(const SearchInput *input, Error *error)
{
    for (int depth = 1; input->rules->side_at && depth <= search_height(input); depth++)
        if (input->rules->side_at(input->game, depth) ==
            input->rules->side_at(input->game, depth - 1))
            return fail(
                error,
                _("negamax changes the sign at every level, so it needs players who take turns"));
    return true;
}

static void run(Trace *trace, const void *input)
{
    Search search;
    const Node root = search_open(&search, trace, input, 0);
    run_negamax(&search, root);
}

const Method negamax_method = {"negamax", suits, run, .solve = search_quickly};
