#include "search/method.h"

#include "base/language.h"
#include "search/table/table.h"

static bool suits(const SearchInput *input, Error *error)
{
    if (!input->rules->key)
        return fail(error,
                    _("in a tree only one way leads to each node, so a table would never be used"));
    return !input->folds_symmetry || input->rules->has_symmetry ||
           fail(error, _("this game has no board to turn or to mirror; leave symmetry out"));
}

static bool can_step(const SearchInput *input, Error *error)
{
    return input->known->tally.visited - input->known->tally.hits <= MOST_STEPPED_POSITIONS ||
           fail_key(error, "depth",
                    _("a search that stores more than %s values cannot be stepped; \"algostep "
                      "solve\" gives its result, or set depth to look fewer moves ahead"),
                    label_grouped(MOST_STEPPED_POSITIONS).text);
}

static void report(const Moment *end, Result *result)
{
    result_number(result, "hits", search_tally(end)->hits);
    result_number(result, "positions", search_tally(end)->positions);
}

const Method table_method = {"table", suits, table_run, table_solve, can_step, .report = report};
