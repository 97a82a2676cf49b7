#include "lessons/pursuit/rules.h"

/* `joined` is the graph's matrix, in which repeated edges and loops have vanished. */
static const Moves *list_moves(const bool *joined, size_t n, bool may_stay, Arena *arena)
{
    Moves *moves = NEW(arena, Moves, n);
    for (Vertex from = 0; from < n; from++) {
        const bool *row = &joined[from * n];
        size_t degree = 0;
        for (Vertex v = 0; v < n; v++)
            degree += row[v];
        Vertex *to = NEW(arena, Vertex, degree + 1);
        for (Vertex v = 0; v < n; v++)
            if (v == from ? may_stay || degree == 0 : row[v])
                to[moves[from].count++] = v;
        moves[from].vertex = to;
    }
    return moves;
}

void pursuit_list_moves(Pursuit *game, Arena *arena)
{
    const size_t n = game->vertices;
    bool *joined = NEW(arena, bool, n *n);
    for (size_t i = 0; i < game->graph.edge_count; i++) {
        const Edge edge = game->graph.edges[i];
        joined[edge.from * n + edge.to] = joined[edge.to * n + edge.from] = edge.from != edge.to;
    }
    game->hunter_moves = list_moves(joined, n, game->stay != STAY_NONE, arena);
    game->fugitive_moves = list_moves(joined, n, game->stay == STAY_BOTH, arena);
    for (Vertex v = 0; v < n; v++) {
        const int64_t of_hunters = (int64_t)game->hunters * game->hunter_moves[v].count;
        game->placing_moves += of_hunters * game->stride[1];
        game->move_count += (of_hunters + game->fugitive_moves[v].count) * game->stride[0];
    }
}

const Length *pursuit_distances(const Pursuit *game, Vertex source, Arena *arena)
{
    Length *distances = NEW(arena, Length, game->vertices);
    for (Vertex v = 0; v < game->vertices; v++)
        distances[v] = v == source ? 0 : INFINITE;
    Vertex *queue = NEW(arena, Vertex, game->vertices);
    queue[0] = source;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        const Moves moves = game->hunter_moves[queue[head]];
        for (uint32_t i = 0; i < moves.count; i++) {
            if (distances[moves.vertex[i]] == INFINITE) {
                distances[moves.vertex[i]] = distances[queue[head]] + 1;
                queue[tail++] = moves.vertex[i];
            }
        }
    }
    return distances;
}

bool can_move_to(const Pursuit *game, State state, Vertex to)
{
    const Moves moves = moves_from(game, state);
    for (uint32_t i = 0; i < moves.count; i++)
        if (moves.vertex[i] == to)
            return true;
    return false;
}

/* The first player at the fugitive's place, which is the fugitive itself if it is free. */
static int catcher(const Pursuit *game, State state)
{
    int player = 0;
    while (place_of(game, state, player) != state % game->vertices)
        player++;
    return player;
}

bool is_capture(const Pursuit *game, State state)
{
    return catcher(game, state) != game->fugitive;
}

/* A column's captures go by their catchers, so hunters who share a vertex make only one. */
State next_capture(const Pursuit *game, State capture)
{
    const State column = capture - capture % game->vertices;
    for (int hunter = catcher(game, capture) + 1; hunter < game->hunters; hunter++)
        if (catcher(game, column + place_of(game, column, hunter)) == hunter)
            return column + place_of(game, column, hunter);
    const State next = column + game->vertices;
    return next < game->state_count ? next + place_of(game, next, 0) : NO_STATE;
}

State next_in_table(const Pursuit *game, State state)
{
    if ((state + 1) % game->vertices > 0)
        return state + 1;
    state -= game->vertices - 1;
    for (int i = 0; i < game->hunters; i++) {
        const int hunter = (column_hunter(game, state) + i) % game->hunters;
        if (place_of(game, state, hunter) + 1 < game->vertices)
            return state + game->stride[hunter];
        state = with_place(game, state, hunter, 0);
    }
    return NO_STATE;
}
