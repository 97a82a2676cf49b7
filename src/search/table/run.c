/* Sets the recorder up, and starts the algorithm. */
#include "search/table/table.h"

void table_run(Trace *trace, const void *input)
{
    Node root;
    Search *search = table_open(trace, input, &root);
    run_with_table(search, root);
}
