/* What the words and the pictures of Monte Carlo search share. */
#ifndef SEARCH_MCTS_SHOWN_H
#define SEARCH_MCTS_SHOWN_H

#include "search/mcts/mcts.h"

/* The random game, and the board that it ends with. */
#define PLAYOUT_SUBJECT FIRST_METHOD_SUBJECT

/* A position on the round's line, with the moves from it. */
typedef struct {
    int depth;
    Subject subject;
    AnyPosition position;
    Side mover;
    int taken;            /* the move by which the line goes on, or NO_MOVE */
    const Family *family; /* from mcts_first_depth() down to `inside` */
} Fork;

static inline const Sampling *mcts_sampling(const Moment *moment)
{
    return SEARCH_EXTRA(Sampling, moment);
}

static inline bool mcts_is_played(const Moment *moment)
{
    return moment->kind == SEARCH_SIMULATE || moment->kind == SEARCH_BACK_UP;
}

/* A selection without a subject is a question's: the class is still to make it. */
static inline bool mcts_is_asked(const Moment *moment)
{
    return moment->kind == SEARCH_SELECT && moment->subject == NO_SUBJECT;
}

/* The frame has forgotten the families above it. */
static inline int mcts_first_depth(const Moment *moment)
{
    return max_int(0, mcts_sampling(moment)->inside + 1 - MOST_FAMILIES);
}

Fork mcts_fork(const Moment *moment, int depth);
/* The one whose move this step is about; at the start, the root. */
Fork mcts_last_fork(const Moment *moment);
/* Where the line ends. */
BoardPicture *mcts_board(const Moment *moment, Arena *arena);

Label fork_move_name(const Moment *moment, const Fork *fork, int move);
Ink fork_ink(const Moment *moment, const Fork *fork, int move);
bool fork_has_child(const Fork *fork, int move);
int64_t fork_promise(const Fork *fork, int move);

/* The move with the highest mean; of equal ones, the one that is taken. */
int fork_highest_mean(const Fork *fork);

/* The moves of the line from one depth to another, with arrows between them. */
void mcts_add_moves(const Moment *moment, int from, int to, Text *text);

/* "2.5", "2.5/4" and "0.63". */
Label wins_label(int32_t half_wins);
Label odds_label(Odds odds);
Label millionths_label(int64_t millionths);

/* The rows of the reckoning that selects a child. */
typedef enum { TERM_MEAN, TERM_BONUS, TERM_SUM, TERM_COUNT } Term;

const char *term_name(Term term);
Label term_label(const Moment *moment, const Fork *fork, int move, Term term);

/* A sentence on how the random game ended. */
Label mcts_outcome(const SearchInput *input, Winner winner);

void mcts_narrate(const Moment *moment, Text *text);
void mcts_measure(const Moment *moment, Gauges *gauges);
bool mcts_ask(const Moment *settled, Question *question);
void mcts_ask_about_run(const Moment *end, Sheet *sheet);
void mcts_explain(const Moment *moment, Subject subject, Explanation *explanation);
bool mcts_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error);
extern const Illustrator mcts_illustrator;

#endif
