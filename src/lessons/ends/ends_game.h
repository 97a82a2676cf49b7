/* What ends and ends-parity share: a row of numbers, taken from its ends into two hands. */
#ifndef LESSONS_ENDS_ENDS_GAME_H
#define LESSONS_ENDS_ENDS_GAME_H

#include "engine/lesson.h"

/* The input of both lessons is the row, as Numbers. No sum of it passes 5·10^12. */
enum { ENDS_MAX_COUNT = 5000, ENDS_MAX_NUMBER = 1000000000, ENDS_MOVES_SHOWN = 200 };

typedef enum { END_LEFT, END_RIGHT } End;
typedef enum { HAND_FIRST, HAND_SECOND } Hand;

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
} EndsMove;

typedef struct {
    Stretch rest;
    int64_t scores[2]; /* by Hand */
    int played;
    EndsMove *moves; /* the first `played` of them */
    Hand *owners;    /* by position, outside `rest` */
} EndsGame;

typedef End EndsStrategy(const Numbers *row, Stretch rest, const void *knowledge);

EndsGame ends_game_new(const Numbers *row, Arena *arena);
int64_t ends_total(const Numbers *row);
void ends_take(EndsGame *game, const Numbers *row, End end);

/* Plays both sides to the end, with a step before and after each move. */
void ends_play(Trace *trace, EndsGame *game, const Numbers *row, EndsStrategy *choose,
               const void *knowledge);

/* The stretch that a step of the game is about: after a move, the one that it was made from. */
Stretch ends_in_play(const EndsGame *game, EndsKind kind);

/* For the two Lessons */

#define ENDS_KEY(help, row)                                                                        \
    {                                                                                              \
        "numbers", VALUE_NUMBERS, help,                                                            \
            .example = (row), .range = {-ENDS_MAX_NUMBER, ENDS_MAX_NUMBER}, .most = ENDS_MAX_COUNT \
    }

const Numbers *ends_row_new(Numbers numbers, Arena *arena);
bool ends_read_exercise(ExerciseFile *file, Error *error);
void ends_narrate_fold(const EndsGame *game, Text *text);
/* A number as it is written after a plus sign: in brackets if it is negative. */
Label ends_term(int64_t number);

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

/* Of a player's score; these follow all other subjects. */
static inline Subject ends_hand_subject(Hand hand)
{
    return ends_stretch_subject((Stretch){ENDS_MAX_COUNT + 1, (int)hand});
}

#endif
