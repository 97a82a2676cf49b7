/* Sets the recorder up, and starts the algorithm. */
#include "search/mcts/mcts.h"

void mcts_run(Trace *trace, const void *given)
{
    const SearchInput *input = given;
    SearchState *state = search_small_frame(trace, sizeof(Sampling));
    Sampler search = {trace, input, state, (Sampling *)&state->calls[1], {1}};
    state->calls[0].side = input->rules->turn(input->game, input->start);
    state->tally.visited = 1;
    Sample *root = NEW(trace->arena, Sample, 1);
    *root = (Sample){.moves = input->rules->count_moves(input->game, input->start),
                     .mover = (Winner)side_rival(state->calls[0].side)};
    sample(&search, root, input->playouts);
}
