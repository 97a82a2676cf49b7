/* Iterative deepening. A step is one first move of one pass; the search below it is not shown. */
#ifndef SEARCH_DEEPENING_DEEPENING_H
#define SEARCH_DEEPENING_DEEPENING_H

#include "search/method.h"

/* Values here are MAX's, as everywhere in a frame. */
typedef struct {
    int move;
    Score value;
    Bound bound;   /* no better than this, if the search below it was cut short */
    int64_t nodes; /* visited below it */
} Trial;

typedef struct {
    Trial trials[MOST_FIRST_MOVES]; /* in the order of trying */
    int tried;
    int best; /* a move */
    Score value;
    int64_t nodes; /* the root included */
} DeepeningPass;

/* At the end of the frame. */
typedef struct {
    const DeepeningPass *finished; /* by depth - 1; those before the current one */
    DeepeningPass current;
    int depth, deepest, moves;
} Passes;

typedef struct {
    Trace *trace;
    const SearchInput *input;
    SearchState *state;
    Passes *passes;
    DeepeningPass *finished;
    Subject endings[MOST_FIRST_MOVES]; /* by move */
} Deepener;

/* What the move is worth when looking `depth` ahead; at most alpha if it is no better. */
Score alphabeta(Deepener *search, int move, int depth, Score alpha);

void deepening_record(Deepener *search, SearchKind kind);
void deepening_record_pass(Deepener *search, int depth, const int *order);
void deepening_record_move(Deepener *search, int move, Score value, int best);

#define show_opening(search) FROM_THIS_LINE(deepening_record, search, SEARCH_START)
#define show_pass(...) FROM_THIS_LINE(deepening_record_pass, __VA_ARGS__)
#define show_move(...) FROM_THIS_LINE(deepening_record_move, __VA_ARGS__)
#define show_pass_end(search) FROM_THIS_LINE(deepening_record, search, SEARCH_PASS_END)
#define show_choice(search) FROM_THIS_LINE(deepening_record, search, SEARCH_DONE)

void deepen(Deepener *search, int *order, int moves, int deepest);
void deepening_run(Trace *trace, const void *given);

static inline Subject pass_subject(int depth)
{
    return (Subject)depth * (MOST_FIRST_MOVES + 1);
}

static inline Subject trial_subject(int depth, int move)
{
    return pass_subject(depth) + 1 + (Subject)move;
}

static inline const Passes *passes_of(const Moment *moment)
{
    return SEARCH_EXTRA(Passes, moment);
}

/* `depth` is from 1 up to the current one. */
static inline const DeepeningPass *pass_at(const Passes *passes, int depth)
{
    return depth == passes->depth ? &passes->current : &passes->finished[depth - 1];
}

/* How many passes have come to their end. */
static inline int passes_ended(const Moment *moment)
{
    return passes_of(moment)->depth -
           (moment->kind == SEARCH_PASS || moment->kind == SEARCH_PASS_MOVE);
}

/* The move's place in the order of trying, from 0. */
static inline int pass_place(const DeepeningPass *pass, int move)
{
    int place = 0;
    while (pass->trials[place].move != move)
        place++;
    return place;
}

/* The best of the moves that were tried before this place; at place 0, that move itself. */
const Trial *deepening_rival(const Moment *moment, const DeepeningPass *pass, int place);

/* The first move that the step is about, or NO_MOVE. */
int deepening_move(const Moment *moment);
/* The board after that move; as it stands, if there is none. */
BoardPicture *deepening_board(const Moment *moment, Arena *arena);

/* A row for each pass, and a column for each move and for the nodes. */
Part deepening_table(const Moment *moment);

void deepening_narrate(const Moment *moment, Text *text);
void deepening_measure(const Moment *moment, Gauges *gauges);
/* What a tried move came to, and what that meant for the pass. */
void deepening_say_trial(const Moment *moment, const DeepeningPass *pass, int place, Text *text);
bool deepening_ask(const Moment *settled, Question *question);
void deepening_explain(const Moment *moment, Subject subject, Explanation *explanation);
bool deepening_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error);
extern const Illustrator deepening_illustrator;

#endif
