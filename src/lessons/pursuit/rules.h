/* The game: hunters chase a fugitive on a graph. Its states, and the moves between them. */
#ifndef LESSONS_PURSUIT_RULES_H
#define LESSONS_PURSUIT_RULES_H

#include "input/graph/graph.h"

enum { MOST_HUNTERS = 4, MOST_PLAYERS = MOST_HUNTERS + 1 };
enum { PURSUIT_MOST_STATES = 64000000, PURSUIT_MOST_MOVES = 1000000000 };
enum { KEY_GRAPH, KEY_HUNTERS, KEY_STAY, KEY_START, KEY_METHOD };

typedef enum { STAY_BOTH, STAY_HUNTERS, STAY_NONE } Stay;
typedef enum { METHOD_SWEEP, METHOD_BACKWARD } Method;

/*
 * The players are numbered in the order of play: the hunters from 0, then the fugitive. A state is
 * a number in base `vertices`, whose digits are the player to move and then each player's place.
 * So the states with one mover form a table, and those that differ only in the last digit a column.
 */
typedef uint32_t State;
#define NO_STATE UINT32_MAX
#define FIRST_CAPTURE 0 /* everyone stands on the first vertex */

/* The number of hunter moves to capture. */
typedef uint32_t Length;
#define INFINITE UINT32_MAX

/* One player's moves, by the vertex at their other end, lowest first. */
typedef struct {
    const Vertex *vertex;
    uint32_t count;
    State base, stride; /* for other_end() */
} Moves;

typedef struct {
    Graph graph;
    uint32_t vertices;
    int hunters, fugitive; /* how many, and which player: the same number */
    Stay stay;
    Method method;
    uint32_t forecast_from; /* the sweep; or 0 */
    bool has_start;
    State start;

    const Moves *hunter_moves, *fugitive_moves; /* by vertex */
    State stride[MOST_PLAYERS];                 /* by player: the value of its digit */
    uint32_t table_size, state_count; /* these two are 0 if it is too large to be stepped */
    int64_t move_count;               /* between all the states */
    int64_t placing_moves;            /* of the hunters, between all their placings */
} Pursuit;

/* By the graph and the stay rule. */
void pursuit_list_moves(Pursuit *game, Arena *arena);

/* The number of edges from `source` to each vertex; INFINITE where there is no way. */
const Length *pursuit_distances(const Pursuit *game, Vertex source, Arena *arena);

bool can_move_to(const Pursuit *game, State state, Vertex to);
bool is_capture(const Pursuit *game, State state);

/* NO_STATE follows the last. */
State next_capture(const Pursuit *game, State capture);

/* Down a column, then across the matrix, and only then on to another; NO_STATE after the last. */
State next_in_table(const Pursuit *game, State state);

static inline State first_in_table(const Pursuit *game, int player)
{
    return (State)player * game->table_size;
}

static inline int mover_of(const Pursuit *game, State state)
{
    return (int)(state / game->table_size);
}

static inline bool is_hunters_turn(const Pursuit *game, State state)
{
    return state < first_in_table(game, game->fugitive);
}

/* The hunter whose place tells the columns apart, when this state's table is drawn as a matrix. */
static inline int column_hunter(const Pursuit *game, State state)
{
    return mover_of(game, state) % game->hunters;
}

static inline Vertex place_of(const Pursuit *game, State state, int player)
{
    /* NOLINTNEXTLINE(*DivideZero): a graph has a vertex. */
    return state / game->stride[player] % game->vertices;
}

static inline Vertex movers_place(const Pursuit *game, State state)
{
    return place_of(game, state, mover_of(game, state));
}

static inline State with_place(const Pursuit *game, State state, int player, Vertex place)
{
    return state + (place - place_of(game, state, player)) * game->stride[player];
}

static inline State with_mover(const Pursuit *game, State state, int player)
{
    return first_in_table(game, player) + state % game->table_size;
}

/* Where `player` can go from its place in `state`, with `mover` to move at the other end. */
static inline Moves moves_of(const Pursuit *game, State state, int player, int mover)
{
    const Moves *by_vertex = player == game->fugitive ? game->fugitive_moves : game->hunter_moves;
    const Moves *moves = &by_vertex[place_of(game, state, player)];
    const State base = with_mover(game, with_place(game, state, player, 0), mover);
    return (Moves){moves->vertex, moves->count, base, game->stride[player]};
}

static inline Moves moves_from(const Pursuit *game, State state)
{
    const int mover = mover_of(game, state);
    return moves_of(game, state, mover, mover == game->fugitive ? 0 : mover + 1);
}

/* Every move can be made in reverse too. */
static inline Moves moves_into(const Pursuit *game, State state)
{
    const int previous = mover_of(game, state) > 0 ? mover_of(game, state) - 1 : game->fugitive;
    return moves_of(game, state, previous, previous);
}

static inline State other_end(Moves moves, uint32_t index)
{
    return moves.base + moves.vertex[index] * moves.stride;
}

static inline State state_after(const Pursuit *game, State state, Vertex to)
{
    return moves_from(game, state).base + to * game->stride[mover_of(game, state)];
}

/* Where the player who moved in `before` has gone. */
static inline Vertex destination(const Pursuit *game, State before, State after)
{
    return place_of(game, after, mover_of(game, before));
}

static inline uint32_t ways_out(const Pursuit *game, State fugitives_turn)
{
    return game->fugitive_moves[fugitives_turn % game->vertices].count;
}

static inline Length plus_one(Length length)
{
    return length == INFINITE ? INFINITE : length + 1;
}

/* How the players choose where to start and where to go. */

/* Where the first move with the least length leads, and the first with the largest. */
State quickest(Moves moves, const Length length[]);
State slowest(Moves moves, const Length length[]);

/* For a hunter who can force nothing: the move that takes it nearest to the fugitive. */
State close_in(const Pursuit *game, State state);

/* The best start for both sides, once the first `placed` hunters stand as in `so_far`. */
State complete_start(const Pursuit *game, const Length length[], State so_far, int placed);

/* The given start, or else the best one. */
State starting_state(const Pursuit *game, const Length length[]);

/* The given start, or else the hunters on the first vertex and the fugitive far from them. */
State sample_state(const Pursuit *game, Arena *arena);

/* A move that can be taken back next round without a capture; NO_STATE if there is none. */
State step_aside(const Pursuit *game, State root, State state);

#endif
