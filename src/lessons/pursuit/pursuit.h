/* What a step of the pursuit shows, and the parts of its lesson. */
#ifndef LESSONS_PURSUIT_PURSUIT_H
#define LESSONS_PURSUIT_PURSUIT_H

#include "engine/tutor.h"
#include "lessons/pursuit/rules.h"

enum { LONGEST_LOOP = 2 * MOST_PLAYERS }; /* moves */
enum { LEAST_VARIED_VERTICES = 3, MOST_VARIED_VERTICES = 100 };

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
    Length *length;   /* by state */
    uint32_t *stamps; /* by state, if seen; a run has far fewer than 2^32 steps */
    uint32_t sweep, queued, settled;
    Length wave, longest;

    State state;  /* what the step is about */
    State before; /* the state that was left by a move, or whose length is passed back */

    State *line; /* of play: down the move tree at first, the chase at the end */
    int played;  /* the index of its latest state */
    int loop;    /* the moves that bring the move tree back to its root, or 0 */
    State start;
    Length turns;
    int unplaced; /* in the game: the players who have yet to choose their start */
    bool is_over;
} PursuitFrame;

/* A state's length as far as it is known at this moment. */
static inline Length known_length(const Moment *moment, State state)
{
    const PursuitFrame *frame = moment->frame;
    const bool is_known =
        moment->kind >= PURSUIT_FILLED || stamp_shows(frame->stamps[state], moment);
    return is_known ? frame->length[state] : INFINITE;
}

/* The state whose moves the step is about. */
static inline State deciding_state(const Moment *moment)
{
    const PursuitFrame *frame = moment->frame;
    return moment->kind == PURSUIT_MOVE ? frame->before : frame->state;
}

/* The last index of the state in the line of play, or -1. */
static inline int find_in_line(const PursuitFrame *frame, State state)
{
    int index = frame->played;
    while (index >= 0 && frame->line[index] != state)
        index--;
    return index;
}

static inline Length rounds_of(const Pursuit *game, Length turns)
{
    return (turns + (Length)game->hunters - 1) / (Length)game->hunters;
}

static inline Subject state_subject(State state)
{
    return (Subject)state + 1;
}

static inline Subject vertex_subject(const Pursuit *game, Vertex vertex)
{
    return state_subject(game->state_count) + vertex;
}

static inline bool is_placing_hunter(const PursuitFrame *frame)
{
    return frame->unplaced > 1;
}

/* The cell that a move leads to. A hunter's start is a whole column, with a subject of its own. */
static inline Subject move_subject(const Pursuit *game, const PursuitFrame *frame, Vertex to)
{
    return is_placing_hunter(frame) ? vertex_subject(game, to)
                                    : state_subject(state_after(game, frame->state, to));
}

/* Steps about a whole table have nobody standing on the graph. */
static inline bool shows_players(const Moment *moment)
{
    return moment->subject != NO_SUBJECT || moment->kind == PURSUIT_START ||
           moment->kind == PURSUIT_PLAY;
}

static inline const char *vertex_name(const Pursuit *game, Vertex vertex)
{
    return game->graph.vertices.items[vertex];
}

static inline const char *place_name(const Pursuit *game, State state, int player)
{
    return vertex_name(game, place_of(game, state, player));
}

/* The names that the texts share. */
Label player_initial(const Pursuit *game, int player); /* H, or H1 to H4, and F */
Label mover_initial(const Pursuit *game, State state);
Label hunters_places(const Pursuit *game, State state, const char *separator);
Label length_label(Length length);

/* The sentences that they share. */
void pursuit_say_places(const Pursuit *game, State state, Text *text);
/* The move from `state` to this vertex. */
void pursuit_say_move(const Pursuit *game, State state, Vertex to, Text *text);
/* What the state's moves, as far as they are known, make of its cell. */
void pursuit_say_verdict(const Moment *moment, State state, Text *text);

typedef struct {
    Vertex to;
    Length length; /* of the state that it leads to */
    uint32_t ties; /* the moves that are as good, itself included */
} BestMove;

/* The first of the best, by the lengths that are known at this moment. */
BestMove best_known_move(const Moment *moment, State state);

/* What the plain algorithms find, but sooner: the start and its length, or all lengths too. */
void pursuit_solve(Trace *trace, const void *input);
void pursuit_study(Trace *trace, const void *input);

const CodeLine *pursuit_outline(const Moment *moment);
Listing pursuit_listing(const void *input);
void pursuit_state_problem(const void *input, Text *text);
void pursuit_narrate(const Moment *moment, Text *text);
void pursuit_explain(const Moment *moment, Subject subject, Explanation *explanation);
bool pursuit_ask(const Moment *settled, Question *question);
void pursuit_invent(Invention *invention);
void pursuit_vary(Invention *invention);
extern const Tutor pursuit_tutor;
extern const Game pursuit_game;

#endif
