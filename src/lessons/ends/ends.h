/* What ends and ends-parity share: a row of numbers, taken from its ends into two hands. */
#ifndef LESSONS_ENDS_ENDS_H
#define LESSONS_ENDS_ENDS_H

#include "engine/tutor.h"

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

/* The frame of both lessons, and the position of a match, whose moves the table judges. */
typedef struct {
    const Numbers *row;
    int count;
    Sum total;
    Stretch rest;
    Sum scores[2]; /* by Hand */
    int played;
    EndsMove *moves; /* the first `played` of them */
    int *taken_in;   /* by position, outside `rest`: the index of its move */
    Hand user;       /* in a match */

    Sum sums[2]; /* by Parity */
    Parity chosen;
    Sum **opt;          /* see table.c; it is filled a diagonal at a time */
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

static inline Stretch ends_whole(const Ends *state)
{
    return (Stretch){0, state->count - 1};
}

/* The first player moves whenever an even count of numbers has gone. */
static inline Hand ends_mover(const Ends *state, Stretch rest)
{
    return (Hand)((state->count - stretch_length(rest)) % 2);
}

static inline EndsMove ends_last_move(const Ends *game)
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
    return end == END_LEFT ? _("left") : _("right");
}

/* As it is typed, and as results give it. */
static inline const char *end_letter(End end)
{
    return end == END_LEFT ? "L" : "R";
}

/* As in "Player 1". */
static inline int hand_number(Hand hand)
{
    return (int)hand + 1;
}

/* The stretch that a step is about, or an empty one. After a move, it is the one before it. */
static inline Stretch ends_current(const Moment *moment)
{
    const Ends *state = moment->frame;
    const EndsKind kind = (EndsKind)moment->kind;
    if (ends_is_take(kind))
        return ends_last_move(state).from;
    if (ends_is_turn(kind) || kind == ENDS_PLAY)
        return state->rest;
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
    return parity == PARITY_ODD ? _("odd") : _("even");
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

/* row.c */

bool ends_prepare(const Value *values, Arena *arena, const void **input, Error *error);
bool ends_read_exercise(ExerciseFile *file, Error *error);
void ends_answer(const Moment *end, Text *line, Text *hint);
void ends_report_scores(const Moment *end, Result *result);
Ends ends_new(const Numbers *row, Arena *arena);
void ends_take(Ends *game, End end);
/* The row as a[1] to a[n], so that an algorithm counts positions as the picture does. */
const Sum *ends_from_one(const Numbers *row, Arena *arena);
void ends_narrate_fold(const Ends *game, Text *text);
/* A number as it is written after a plus sign: in brackets if it is negative. */
Label ends_term(int64_t number);

/* referee.c */

Move ends_move(const Ends *game, End end);
/* The number that a move would take. */
Label ends_number_at(const Ends *game, End end);
End ends_best_end(const Ends *game);
/* The mover's final score after taking this end, if both play their best from there. */
int64_t ends_forced_score(const Ends *game, End end);
/* All of a turn, except the words of the ending. */
void ends_offer_moves(const Ends *game, Turn *turn);
void *ends_begin(const Opening *opening, Arena *arena);
bool ends_read_move(const void *state, const char *typed, Move *move, Error *error);
void ends_apply_move(void *state, const Move *move, Text *story);
bool ends_hint(const void *state, Move *move, Text *why);
void ends_reason(const void *state, Reasoning *reasoning);

/* tutor.c */

/* For the move just made: offers both ends, and names the mistake of taking the larger. */
void ends_ask_for_end(const Ends *game, Question *question);
/* False if the subject is neither a number of the row nor a hand. */
bool ends_explain_game(const Ends *game, Subject subject, Explanation *explanation);
void ends_invent(Invention *invention);
void ends_vary(Invention *invention);
/* Whether this opening passes up a larger number: the row is then a trap for the greedy. */
bool ends_opens_low(const Ends *game, End opening);

/* best/ and parity/ */

void ends_narrate(const Moment *moment, Text *text);
void ends_parity_narrate(const Moment *moment, Text *text);
/* Why the best end of `rest` is the best. */
void ends_add_reason(const Ends *state, Stretch rest, Text *text);
extern const Tutor ends_tutor, ends_parity_tutor;
extern const Game ends_game, ends_parity_game;

/* table.c. opt[i][j] is what the first player still gets from positions i to j. */

/* Zeroed. Both i and j count from 1, and the empty stretches opt[i][i - 1] are there too. */
Sum **ends_table_new(size_t count, Arena *arena);

/* Without steps, and faster. The first keeps all of the table, the second only its top two rows. */
void ends_study(Trace *trace, const void *input);
void ends_solve(Trace *trace, const void *input);

/* What the first player gets from `rest` if the mover takes this end. */
Sum ends_outcome(const Ends *state, Stretch rest, End end);
/* For either player; a tie takes the right end. */
End ends_best_move(const Ends *state, Stretch rest);

static inline Sum ends_opt(const Ends *state, Stretch stretch)
{
    return state->opt[stretch.low + 1][stretch.high + 1];
}

static inline bool ends_is_known(const Ends *state, Stretch stretch)
{
    const int length = stretch_length(stretch);
    return length < state->length || (length == state->length && stretch.low < state->filled);
}

/* Of the whole table, for a row of this length. */
static inline int ends_cell_count(int count)
{
    return count * (count + 1) / 2;
}

static inline int64_t ends_cells_known(const Ends *state)
{
    const int64_t diagonals = max_int(0, state->length - 1);
    return diagonals * state->count - diagonals * (diagonals - 1) / 2 + state->filled;
}

#endif
