/* The game itself: its states, and the moves between them. */
#include "lessons/pursuit/state.h"

/* `joined` is the graph's matrix, in which repeated edges and loops have vanished. */
static const Moves *list_moves(const bool *joined, size_t n, bool may_stay, Arena *arena,
                               int64_t *total)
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
        moves[from].to = to;
        *total += moves[from].count;
    }
    return moves;
}

int64_t pursuit_list_moves(PursuitInput *input, Arena *arena)
{
    const Graph *graph = &input->graph;
    const size_t n = graph->vertices.count;
    bool *joined = NEW(arena, bool, n *n);
    for (size_t i = 0; i < graph->edge_count; i++) {
        const Edge edge = graph->edges[i];
        joined[edge.from * n + edge.to] = joined[edge.to * n + edge.from] = edge.from != edge.to;
    }
    int64_t of_hunter = 0;
    int64_t of_fugitive = 0;
    input->hunter_moves = list_moves(joined, n, input->stay != STAY_NONE, arena, &of_hunter);
    input->fugitive_moves = list_moves(joined, n, input->stay == STAY_BOTH, arena, &of_fugitive);
    return (input->hunters * of_hunter + of_fugitive) * input->stride[0];
}

Choice pursuit_best_move(const PursuitInput *input, const Pursuit *frame, const State *state)
{
    const bool is_hunter = pursuit_is_hunter(input, state->mover);
    const Moves moves = pursuit_moves(input, state->mover, state->at[state->mover]);
    const State first = pursuit_after(input, *state, 0);
    const StateId base = pursuit_id(input, &first);
    Choice best = {0};
    for (uint32_t i = 0; i < moves.count; i++) {
        const Length length =
            pursuit_length(frame, base + moves.to[i] * input->stride[state->mover]);
        if (i == 0 || (is_hunter ? length < best.length : length > best.length))
            best = (Choice){moves.to[i], length};
    }
    return best;
}

Choice pursuit_choose_move(const PursuitInput *input, const Pursuit *frame, const State *state)
{
    Choice choice = pursuit_best_move(input, frame, state);
    if (choice.length != LENGTH_INFINITE || !pursuit_is_hunter(input, state->mover))
        return choice;
    Arena arena = {0};
    const Length *distances = pursuit_distances(input, state->at[input->hunters], &arena);
    const Moves moves = pursuit_moves(input, state->mover, state->at[state->mover]);
    for (uint32_t i = 0; i < moves.count; i++)
        if (distances[moves.to[i]] < distances[choice.to])
            choice.to = moves.to[i];
    arena_free(&arena);
    return choice;
}

/* The hunters take the column whose largest length is least, and the fugitive that length. */
State pursuit_best_start(const PursuitInput *input, const Pursuit *frame, const State *so_far,
                         int placed)
{
    const StateId n = (StateId)input->graph.vertices.count;
    StateId first = 0;
    for (int hunter = 0; hunter < placed; hunter++)
        first += so_far->at[hunter] * input->stride[hunter];
    const StateId end = first + n * input->stride[placed];
    StateId best = first;
    for (StateId column = first; column < end; column += n) {
        StateId worst = column;
        for (StateId id = column; id < column + n; id++)
            if (pursuit_length(frame, id) > pursuit_length(frame, worst))
                worst = id;
        if (column == first || pursuit_length(frame, worst) < pursuit_length(frame, best))
            best = worst;
    }
    return pursuit_state(input, best);
}

Subject pursuit_move_subject(const PursuitInput *input, const Pursuit *frame, Vertex to)
{
    const State next = pursuit_after(input, frame->state, to);
    return pursuit_is_placing_hunter(frame) ? pursuit_vertex_subject(input, to)
                                            : pursuit_subject(input, &next);
}

const Length *pursuit_distances(const PursuitInput *input, Vertex source, Arena *arena)
{
    const size_t n = input->graph.vertices.count;
    Length *distances = NEW(arena, Length, n);
    for (Vertex v = 0; v < n; v++)
        distances[v] = v == source ? 0 : LENGTH_INFINITE;
    Vertex *queue = NEW(arena, Vertex, n);
    queue[0] = source;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        const Moves moves = input->hunter_moves[queue[head]];
        for (uint32_t i = 0; i < moves.count; i++) {
            if (distances[moves.to[i]] == LENGTH_INFINITE) {
                distances[moves.to[i]] = distances[queue[head]] + 1;
                queue[tail++] = moves.to[i];
            }
        }
    }
    return distances;
}

State pursuit_state(const PursuitInput *input, StateId id)
{
    State state = {.mover = (int)(id / input->table_size)};
    for (int player = 0; player <= input->hunters; player++)
        state.at[player] = id / input->stride[player] % (StateId)input->graph.vertices.count;
    return state;
}

State pursuit_after(const PursuitInput *input, State state, Vertex to)
{
    state.at[state.mover] = to;
    state.mover = pursuit_next_player(input, state.mover);
    return state;
}

bool pursuit_can_move(const PursuitInput *input, const State *state, Vertex to)
{
    const Moves moves = pursuit_moves(input, state->mover, state->at[state->mover]);
    for (uint32_t i = 0; i < moves.count; i++)
        if (moves.to[i] == to)
            return true;
    return false;
}

bool pursuit_is_capture(const PursuitInput *input, const State *state)
{
    for (int hunter = 0; hunter < input->hunters; hunter++)
        if (state->at[hunter] == state->at[input->hunters])
            return true;
    return false;
}

Length pursuit_known(const Moment *moment, const State *state)
{
    const Pursuit *frame = moment->frame;
    const StateId id = pursuit_id(moment->input, state);
    const bool is_known = moment->kind >= PURSUIT_FILLED || stamp_shows(frame->stamps[id], moment);
    return is_known ? pursuit_length(frame, id) : LENGTH_INFINITE;
}

Label pursuit_initial(const PursuitInput *input, int player)
{
    if (!pursuit_is_hunter(input, player))
        return label("F");
    return input->hunters == 1 ? label("H") : label("H%d", player + 1);
}

Label pursuit_player_name(const PursuitInput *input, int player)
{
    if (!pursuit_is_hunter(input, player))
        return label("the fugitive");
    return input->hunters == 1 ? label("the hunter") : label("hunter %d", player + 1);
}

Label pursuit_length_label(Length length)
{
    return length == LENGTH_INFINITE ? label("∞") : label_number(length);
}
