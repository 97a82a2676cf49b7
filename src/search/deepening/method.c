#include "search/method.h"

#include "base/language.h"
#include "search/deepening/deepening.h"

static bool suits(const SearchInput *input, Error *error)
{
    return input->rules->depict || fail(error, _("a given tree has values only at its leaves, so a "
                                                 "search cannot stop short of them"));
}

const Method deepening_method = {"deepening", suits, .run = deepening_run};
