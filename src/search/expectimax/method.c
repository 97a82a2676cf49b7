#include "search/method.h"

#include "search/expectimax/expectimax.h"

static void run(Trace *trace, const void *input)
{
    Search search;
    const Node root = search_open(&search, trace, input, 0);
    run_expectimax(&search, root);
}

const Method expectimax_method = {"expectimax", .run = run};
