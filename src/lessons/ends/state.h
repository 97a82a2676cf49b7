/* What ends and ends-parity share: a row of numbers, taken from its ends into two hands. */
#ifndef LESSONS_ENDS_STATE_H
#define LESSONS_ENDS_STATE_H

#include "engine/trace.h"
#include "input/list.h"

/* The input of both lessons is the row, as Numbers. No sum of it passes 5·10^12. */
enum { ENDS_MAX_COUNT = 5000, ENDS_MAX_NUMBER = 1000000000, ENDS_MOVES_SHOWN = 200 };

typedef enum { END_LEFT, END_RIGHT } End;
typedef enum { HAND_FIRST, HAND_SECOND } Hand;
typedef enum { PARITY_ODD, PARITY_EVEN } Parity; /* of a position as people count it, from 1 */
typedef int64_t Sum;

typedef enum {
    ENDS_START,

    ENDS_SUM_ODD, /* ends-parity */
    ENDS_SUM_EVEN,
    ENDS_CHOOSE_CLASS,

    ENDS_SINGLES, /* ends: the states of one number */
    ENDS_DIAGONAL,
    ENDS_WEIGH,
    ENDS_FILL,

    ENDS_FIRST_TURN, /* both: the game */
    ENDS_FIRST_TAKES,
    ENDS_SECOND_TURN,
    ENDS_SECOND_TAKES,
    ENDS_FOLD, /* the rest of a long game at once */
    ENDS_DONE,
    ENDS_PLAY, /* no step: a position in a game */
} EndsKind;

/* Positions from 0, both included; empty when low > high. */
typedef struct {
    int low, high;
} Stretch;

typedef struct {
    Stretch from;
    End end;
    int position;
} EndsMove;

typedef struct {
    Stretch rest;
    Sum scores[2]; /* by Hand */
    int played;
    EndsMove *moves; /* the first `played` of them */
    Hand *owners;    /* by position, outside `rest` */
} EndsGame;

/* The frame of both lessons. A match of ends-parity needs the table too, to judge the moves. */
typedef struct {
    EndsGame game;
    Sum sums[2]; /* by Parity */
    Parity chosen;
    Sum **opt;          /* see table.h; it is filled a diagonal at a time */
    int length, filled; /* the diagonal in hand, and how many of its cells are known */
} Ends;

static inline int stretch_length(Stretch stretch)
{
    return stretch.high - stretch.low + 1;
}

static inline bool stretch_holds(Stretch stretch, int position)
{
    return position >= stretch.low && position <= stretch.high;
}

static inline int stretch_end(Stretch stretch, End end)
{
    return end == END_LEFT ? stretch.low : stretch.high;
}

static inline Stretch stretch_without(Stretch stretch, End end)
{
    return (Stretch){stretch.low + (end == END_LEFT), stretch.high - (end == END_RIGHT)};
}

static inline End end_other(End end)
{
    return end == END_LEFT ? END_RIGHT : END_LEFT;
}

static inline Stretch ends_whole(const Numbers *row)
{
    return (Stretch){0, (int)row->count - 1};
}

/* The first player moves whenever an even count of numbers has gone. */
static inline Hand ends_mover(const Numbers *row, Stretch rest)
{
    return (Hand)(((int)row->count - stretch_length(rest)) % 2);
}

static inline EndsMove ends_last_move(const EndsGame *game)
{
    return game->moves[game->played - 1];
}

static inline bool ends_is_turn(EndsKind kind)
{
    return kind == ENDS_FIRST_TURN || kind == ENDS_SECOND_TURN;
}

static inline bool ends_is_take(EndsKind kind)
{
    return kind == ENDS_FIRST_TAKES || kind == ENDS_SECOND_TAKES;
}

static inline const char *end_name(End end)
{
    return end == END_LEFT ? "left" : "right";
}

static inline const char *hand_name(Hand hand)
{
    return hand == HAND_FIRST ? "first" : "second";
}

/* The stretch that a step is about, or an empty one. After a move, it is the one before it. */
static inline Stretch ends_current(const Moment *moment)
{
    const Ends *state = moment->frame;
    const EndsKind kind = (EndsKind)moment->kind;
    if (ends_is_take(kind))
        return ends_last_move(&state->game).from;
    if (ends_is_turn(kind) || kind == ENDS_PLAY)
        return state->game.rest;
    if (kind != ENDS_DIAGONAL && kind != ENDS_WEIGH && kind != ENDS_FILL)
        return (Stretch){0, -1};
    const int low = state->filled - (kind == ENDS_FILL);
    return (Stretch){low, low + state->length - 1};
}

static inline Parity parity_of(int position)
{
    return (Parity)(position % 2);
}

static inline const char *parity_name(Parity parity)
{
    return parity == PARITY_ODD ? "odd" : "even";
}

static inline Parity parity_other(Parity parity)
{
    return parity == PARITY_ODD ? PARITY_EVEN : PARITY_ODD;
}

static inline Subject ends_number_subject(int position)
{
    return (Subject)position + 1;
}

static inline Subject ends_stretch_subject(Stretch stretch)
{
    return ((Subject)stretch.low + 1) * ENDS_MAX_COUNT + ends_number_subject(stretch.high);
}

static inline Stretch ends_subject_stretch(Subject subject)
{
    return (Stretch){(int)((subject - 1) / ENDS_MAX_COUNT) - 1,
                     (int)((subject - 1) % ENDS_MAX_COUNT)};
}

/* Of a class's sum; these follow the subjects of all stretches. */
static inline Subject parity_subject(Parity parity)
{
    return ends_stretch_subject((Stretch){ENDS_MAX_COUNT, (int)parity});
}

/* Of a player's score; these follow all other subjects. */
static inline Subject ends_hand_subject(Hand hand)
{
    return ends_stretch_subject((Stretch){ENDS_MAX_COUNT + 1, (int)hand});
}

#endif
