/* The questions and explanations that every search of a game tree has in common. */
#ifndef SEARCH_SCORE_TUTOR_H
#define SEARCH_SCORE_TUTOR_H

#include "engine/tutor.h"
#include "search/score.h"

/* A node whose moves are being weighed, or have been, in the words of its lesson. */
typedef struct {
    const char *noun;              /* "node", "board" */
    const char *branch, *branches; /* "child", "children" */
    const char *player, *rival;
    bool is_max;
    Subject subject;

    /* Once a move has been weighed. */
    Score value;
    Bound bound;
    Subject best;
    Label best_name; /* "child 2" */
} Fork;

/* The state of the call that is running at a fork. */
typedef struct {
    bool prunes;
    Score alpha, beta;
    int64_t weighed, moves;
} Weighing;

/* It has just weighed a move that returned `heard`: asks for α and β, or without them its value. */
bool fork_ask_update(const Fork *fork, Weighing weighing, Score heard, Question *question);

/* It has just skipped its other moves, or gone on to the next. */
bool fork_ask_cut(const Fork *fork, Weighing weighing, bool is_cut, Question *question);

/* The root has tried all its moves. The lesson offers them. */
void fork_ask_move(const Fork *root, Question *question);

/* A cut follows the best move at once, so a fork's bound tells whether it made one. */
bool fork_is_cut(const Fork *fork, bool is_best_last);

void fork_explain_open(const Fork *fork, Explanation *explanation);
void fork_explain_finished(const Fork *fork, bool is_cut, Explanation *explanation);

/* For a node below the moves that `cut` skipped, since the rival had `limit` at `limiter`. */
void fork_explain_pruned(const Fork *cut, Subject limiter, Score limit, Explanation *explanation);

void explain_unreached(const char *noun, Explanation *explanation);

#endif
