/* Hunters chase a fugitive on a graph. Play can go on for ever, so states replace the tree. */
#ifndef LESSONS_PURSUIT_STATE_H
#define LESSONS_PURSUIT_STATE_H

#include "engine/tutor.h"
#include "input/graph.h"

enum { PURSUIT_MAX_HUNTERS = 4, PURSUIT_MAX_PLAYERS = PURSUIT_MAX_HUNTERS + 1 };
enum {
    PURSUIT_MOST_VERTICES = 1000,
    PURSUIT_MOST_STATES = 64000000,
    PURSUIT_MOST_MOVES = 1000000000
};

enum {
    PURSUIT_KEY_GRAPH,
    PURSUIT_KEY_HUNTERS,
    PURSUIT_KEY_STAY,
    PURSUIT_KEY_START,
    PURSUIT_KEY_METHOD,
};

typedef enum { STAY_BOTH, STAY_HUNTERS, STAY_NONE } Stay;
typedef enum { METHOD_SWEEP, METHOD_BACKWARD, METHOD_EITHER } Method;

/* The number of hunter moves to capture. */
typedef uint32_t Length;
#define LENGTH_INFINITE UINT32_MAX

/* The players are numbered in the order of play: the hunters from 0, then the fugitive. */
typedef struct {
    int mover;
    Vertex at[PURSUIT_MAX_PLAYERS];
} State;

/* A state's place in the tables, which lie one after another in the order of play. */
typedef uint32_t StateId;

/* Where a player can go from one vertex, lowest first. Every move can be made in reverse too. */
typedef struct {
    const Vertex *to;
    uint32_t count;
} Moves;

typedef struct {
    Graph graph;
    int hunters;
    Stay stay;
    Method method;
    bool has_start;
    State start;

    const Moves *hunter_moves, *fugitive_moves; /* by vertex */
    StateId stride[PURSUIT_MAX_PLAYERS];        /* by player */
    StateId table_size, state_count;
} PursuitInput;

typedef enum {
    PURSUIT_START,
    PURSUIT_BRANCH, /* one level further down the move tree */
    PURSUIT_LOOP,   /* its first state has come back */
    PURSUIT_EMPTY,
    PURSUIT_SAMPLE, /* one state with its moves */
    PURSUIT_CAPTURES,
    PURSUIT_TABLE, /* a sweep turns to the next table */
    PURSUIT_WAVE,  /* the queue turns to the next length */
    PURSUIT_LOOK,  /* at an open state, which then settles or stays open */
    PURSUIT_SETTLE,
    PURSUIT_OPEN,
    PURSUIT_FILLED,
    PURSUIT_CHOOSE, /* where to start */
    PURSUIT_PLACE,
    PURSUIT_PONDER,
    PURSUIT_MOVE,
    PURSUIT_FOLD, /* the rest of a long chase is skipped */
    PURSUIT_DONE,
    PURSUIT_PLAY, /* no step: a position of the game */
} PursuitKind;

typedef struct {
    Vertex to;
    Length length; /* of the state that it leads to */
} Choice;

typedef struct {
    uint32_t *entries; /* by state: its length + 1, so that zeroed memory reads as ∞ */
    uint32_t *stamps;  /* by state, if seen; a run has far fewer than 2^32 steps */
    Method method;
    uint32_t sweep, queued, settled;
    Length wave, longest;

    State state;   /* what the step is about */
    State before;  /* the state that was left by a move, or taken from the queue */
    Choice choice; /* the best move, once it has been found */

    State *line; /* of play: down the move tree at first, the chase at the end */
    int played;  /* the index of its latest state */
    int loop;    /* the moves that bring the move tree back to its root, or 0 */
    State start;
    Length turns;
    int unplaced; /* in the game: the players who have yet to choose their start */
    bool is_over;
} Pursuit;

extern const struct Game pursuit_game;
extern const Tutor pursuit_tutor;

void pursuit_run(Trace *trace, const void *given);
void pursuit_narrate(const Moment *moment, Text *text);
void pursuit_explain(const Moment *moment, Subject subject, Explanation *explanation);

typedef enum { FILL_ALL, FILL_ENOUGH } Fill;

/* Gives every state its length, or only as many as the result needs. */
void pursuit_fill(Trace *trace, const PursuitInput *input, Pursuit *frame, Fill fill);

/* The given start, or else the best one by the filled tables. */
State pursuit_opening(Trace *trace, const PursuitInput *input, const Pursuit *frame);

/* Lists the moves by the graph and the stay rule, and returns how many join all the states. */
int64_t pursuit_list_moves(PursuitInput *input, Arena *arena);

/* A hunter's first shortest move, or the fugitive's first longest. */
Choice pursuit_best_move(const PursuitInput *input, const Pursuit *frame, const State *state);

/* The same; but a hunter with no capture to force, whose moves are all equal, closes in. */
Choice pursuit_choose_move(const PursuitInput *input, const Pursuit *frame, const State *state);

/* The best start for both sides, once the first `placed` hunters stand as in `so_far`. */
State pursuit_best_start(const PursuitInput *input, const Pursuit *frame, const State *so_far,
                         int placed);

/* The cell that a move leads to. A hunter's start is a whole column, with a subject of its own. */
Subject pursuit_move_subject(const PursuitInput *input, const Pursuit *frame, Vertex to);

/* The edges from `source` to each vertex; LENGTH_INFINITE where there is no way. */
const Length *pursuit_distances(const PursuitInput *input, Vertex source, Arena *arena);

State pursuit_state(const PursuitInput *input, StateId id);
State pursuit_after(const PursuitInput *input, State state, Vertex to);
bool pursuit_can_move(const PursuitInput *input, const State *state, Vertex to);
bool pursuit_is_capture(const PursuitInput *input, const State *state);

/* A state's length as far as it is known at this moment. */
Length pursuit_known(const Moment *moment, const State *state);

/* H, or H1 to H4, and F. */
Label pursuit_initial(const PursuitInput *input, int player);
/* "the hunter", "hunter 2" or "the fugitive". */
Label pursuit_player_name(const PursuitInput *input, int player);
Label pursuit_length_label(Length length);

static inline const char *pursuit_name(const PursuitInput *input, Vertex vertex)
{
    return input->graph.vertices.items[vertex];
}

static inline bool pursuit_is_hunter(const PursuitInput *input, int player)
{
    return player < input->hunters;
}

static inline bool pursuit_is_placing_hunter(const Pursuit *frame)
{
    return frame->unplaced > 1;
}

static inline int pursuit_next_player(const PursuitInput *input, int player)
{
    return pursuit_is_hunter(input, player) ? player + 1 : 0;
}

/* The hunter whose place is the column while this player's table is on show. */
static inline int pursuit_column_hunter(const PursuitInput *input, int player)
{
    return pursuit_is_hunter(input, player) ? player : 0;
}

static inline Moves pursuit_moves(const PursuitInput *input, int player, Vertex from)
{
    return (pursuit_is_hunter(input, player) ? input->hunter_moves : input->fugitive_moves)[from];
}

static inline StateId pursuit_id(const PursuitInput *input, const State *state)
{
    StateId id = (StateId)state->mover * input->table_size;
    for (int player = 0; player <= input->hunters; player++)
        id += state->at[player] * input->stride[player];
    return id;
}

static inline Length pursuit_length(const Pursuit *frame, StateId id)
{
    return frame->entries[id] - 1;
}

static inline Length pursuit_rounds(const PursuitInput *input, Length turns)
{
    return (turns + (Length)input->hunters - 1) / (Length)input->hunters;
}

static inline Subject pursuit_subject(const PursuitInput *input, const State *state)
{
    return (Subject)pursuit_id(input, state) + 1;
}

static inline Subject pursuit_vertex_subject(const PursuitInput *input, Vertex vertex)
{
    return (Subject)input->state_count + 1 + vertex;
}

/* Steps about a whole table have nobody standing on the graph. */
static inline bool pursuit_shows_players(const Moment *moment)
{
    return moment->subject != NO_SUBJECT || moment->kind == PURSUIT_START ||
           moment->kind == PURSUIT_PLAY;
}

#endif
