/* Sets the recorder up, and starts the algorithm. */
#include "search/deepening/deepening.h"

void deepening_run(Trace *trace, const void *given)
{
    const SearchInput *input = given;
    SearchState *state = search_small_frame(trace, sizeof(Passes));
    Deepener search = {trace, input, state, (Passes *)&state->calls[1],
                       .finished = NEW(trace->arena, DeepeningPass, SEARCH_MAX_HEIGHT)};
    state->calls[0].side = input->rules->turn(input->game, input->start);
    *search.passes = (Passes){search.finished, .deepest = search_height(input),
                              .moves = input->rules->count_moves(input->game, input->start)};
    int order[MOST_FIRST_MOVES];
    for (int nth = 0; nth < search.passes->moves; nth++)
        order[nth] = search_move_to_try(input, input->start, nth);
    deepen(&search, order, search.passes->moves, search.passes->deepest);
}
