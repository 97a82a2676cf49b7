#include "lessons/pursuit/rules.h"

State quickest(Moves moves, const Length length[])
{
    State best = other_end(moves, 0);
    for (uint32_t i = 1; i < moves.count; i++)
        if (length[other_end(moves, i)] < length[best])
            best = other_end(moves, i);
    return best;
}

State slowest(Moves moves, const Length length[])
{
    State best = other_end(moves, 0);
    for (uint32_t i = 1; i < moves.count && length[best] != INFINITE; i++)
        if (length[other_end(moves, i)] > length[best])
            best = other_end(moves, i);
    return best;
}

State close_in(const Pursuit *game, State state)
{
    Arena arena = {0};
    const Length *distance = pursuit_distances(game, place_of(game, state, game->fugitive), &arena);
    const Moves moves = moves_from(game, state);
    Vertex nearest = moves.vertex[0];
    for (uint32_t i = 1; i < moves.count; i++)
        if (distance[moves.vertex[i]] < distance[nearest])
            nearest = moves.vertex[i];
    arena_free(&arena);
    return state_after(game, state, nearest);
}

/* The hunters take the column whose largest length is least, and the fugitive that length. */
State complete_start(const Pursuit *game, const Length length[], State so_far, int placed)
{
    const uint32_t choices = game->vertices * game->stride[placed];
    const State first = with_mover(game, so_far, 0) / choices * choices;
    State best = first;
    for (State column = first; column < first + choices; column += game->vertices) {
        const Length to_beat = column == first ? INFINITE : length[best];
        State worst = column;
        for (State s = column; s < column + game->vertices && length[worst] < to_beat; s++)
            if (length[s] > length[worst])
                worst = s;
        if (column == first || length[worst] < to_beat)
            best = worst;
    }
    return best;
}

State starting_state(const Pursuit *game, const Length length[])
{
    return game->has_start ? game->start : complete_start(game, length, 0, 0);
}

State sample_state(const Pursuit *game, Arena *arena)
{
    const Length *distance = pursuit_distances(game, 0, arena);
    Vertex farthest = 0;
    for (Vertex v = 1; v < game->vertices; v++)
        if (distance[v] > distance[farthest])
            farthest = v;
    return game->has_start ? game->start : farthest * game->stride[game->fugitive];
}

State step_aside(const Pursuit *game, State root, State state)
{
    const Moves moves = moves_from(game, state);
    State found = NO_STATE;
    for (uint32_t i = 0; i < moves.count; i++) {
        if (is_capture(game, other_end(moves, i)) ||
            is_capture(game, with_place(game, root, mover_of(game, state), moves.vertex[i])))
            continue;
        found = other_end(moves, i);
        /* With several hunters a pass is best, since the loop then takes only one round. */
        if ((moves.vertex[i] == movers_place(game, state)) == (game->hunters > 1))
            break;
    }
    return found;
}
