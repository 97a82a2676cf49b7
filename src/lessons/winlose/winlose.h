/* Winning and losing positions of a game in which whoever cannot move loses. */
#ifndef LESSONS_WINLOSE_WINLOSE_H
#define LESSONS_WINLOSE_WINLOSE_H

#include "engine/tutor.h"

enum { WINLOSE_MAX_POSITIONS = 10000, WINLOSE_MAX_PILE = 1000000, WINLOSE_SHOWN_MOVES = 200 };

enum { WINLOSE_PILE, WINLOSE_TAKE, WINLOSE_MOVES }; /* the keys */

#define NO_POSITION ((Vertex)UINT32_MAX)

typedef struct {
    Vertex *to; /* in input order; from a pile, the smallest amount first */
    size_t count;
} Options;

typedef struct {
    Graph graph;      /* a pile has only the names: position n is n stones */
    Options *options; /* by position */
    Numbers amounts;  /* of a pile, rising; none for a graph */
    Vertex *order;    /* each position comes after all that it can move to */
    int *layers;      /* of a graph, by position: the length of the longest game */
    Vertex start;     /* where the game is played from */
} WinloseInput;

typedef enum {
    WINLOSE_START,
    WINLOSE_LOOK, /* at a position's moves, before it is coloured */
    WINLOSE_DEAD_END,
    WINLOSE_WIN,
    WINLOSE_LOSE,
    WINLOSE_TURN, /* in the game, before a move */
    WINLOSE_MOVE,
    WINLOSE_DONE,
    WINLOSE_PLAY, /* no step: a position in a game */
} WinloseKind;

typedef struct {
    Stamp made;
    Vertex to;
    int side; /* 0 for Player 1, 1 for Player 2 */
} PlayedMove;

typedef struct {
    Stamp coloured;
    bool wins;         /* for the player who is to move */
    Vertex move;       /* the best one, or NO_POSITION at a dead end */
    PlayedMove played; /* if the game has left this position */
} Colouring;

typedef struct {
    Colouring *colours; /* by position */
    bool *wins;         /* the algorithm's own table, which only the results read */
    Vertex at;          /* during a move, where it starts */
    int64_t winning, losing;
    int64_t examined; /* moves */
    int played;
} Winlose;

static inline bool winlose_is_pile(const WinloseInput *input)
{
    return input->amounts.count > 0;
}

static inline const char *winlose_name(const WinloseInput *input, Vertex position)
{
    return input->graph.vertices.items[position];
}

/* As it is typed: the amount taken, or the position moved to. */
static inline Label winlose_move_name(const WinloseInput *input, Vertex from, Vertex to)
{
    return winlose_is_pile(input) ? label_number(from - to) : label("%s", winlose_name(input, to));
}

static inline Subject winlose_subject(Vertex position)
{
    return (Subject)position + 1;
}

/* A graph with a cycle is refused. */
bool winlose_prepare(const Value *values, Arena *arena, const void **result, Error *error);

/* A pile of more stones has no names and no lists of moves, so it can only be solved. */
static inline bool winlose_is_large(const WinloseInput *input)
{
    return winlose_is_pile(input) && input->start > WINLOSE_MAX_POSITIONS;
}

void winlose_narrate(const Moment *moment, Text *text);
void winlose_state_problem(const void *given, Text *text);
/* "3, 4 or 6", or if there are more than `most`, "3, 4, … or 9". */
Label winlose_list_positions(const WinloseInput *input, Options options, size_t most);
Label winlose_list_amounts(Numbers amounts, size_t most);
/* Why the position has its letter, as a sentence. */
void winlose_add_verdict(Text *text, const Moment *moment, Vertex position);

void winlose_vary(Invention *invention);
extern const Tutor winlose_tutor;
extern const Game winlose_game;

#endif
