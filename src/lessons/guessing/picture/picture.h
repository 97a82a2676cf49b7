/* What the pictures of the guessing games show, in a terminal and on paper alike. */
#ifndef LESSONS_GUESSING_PICTURE_PICTURE_H
#define LESSONS_GUESSING_PICTURE_PICTURE_H

#include "figure/figure.h"
#include "lessons/guessing/guessing.h"

static inline bool shows_as_secret(const Moment *moment, int64_t number)
{
    return !((const Guess *)moment->frame)->is_match &&
           number == ((const GuessInput *)moment->input)->secret;
}

/* Of the numbers that an answer leaves, and of its edge in the tree. */
static inline Role answer_role(int answer)
{
    static const Role roles[MAX_ANSWERS] = {ROLE_FIRST, ROLE_SECOND, ROLE_PENDING};
    return roles[answer];
}

enum { MOST_SHRINKING = 10 }; /* a bar zooms in when the range is less than this part of it */

/* The span of a bar that has shown `shown`, once it is down to `left`. It seldom changes. */
static inline Position zoom_in(Position shown, Position left, int columns)
{
    const int64_t size = position_size(shown);
    return position_size(left) <= size / MOST_SHRINKING && size > columns / 2 ? left : shown;
}

/* tree.c */

typedef struct {
    const GuessInput *input;
    const Guess *game;
    const char *foul_sign; /* after a number that takes a no too many */
    int kind;              /* of the step */
    Position at;           /* the node whose question is at hand */
    Route path; /* to the lowest number still possible, so that the tree stays open below */
    const Position *along; /* the nodes of the path, by depth */
    int depth;             /* of the node `at` */
    int answered;          /* the turns of the path that have been taken */
} QuestionTree;

/* What a node must keep room for: its label, and the one before it is read from a table. */
typedef struct {
    Label known, unread;
} NodeTexts;

QuestionTree question_tree_of(const Moment *moment, const char *foul_sign, Arena *arena);
/* Fills in all but the width. */
NodeTexts question_tree_describe(const QuestionTree *tree, Route route, TreeNode *look);
/* The span of the bar under it. */
Position question_tree_zoom(const QuestionTree *tree, int columns);

/* table.c */

typedef enum { SHOW_COST, SHOW_CUT } CellContent;

typedef struct {
    const Moment *moment;
    const Guess *game;
    const Table *table;
    Position cell;       /* the one at hand */
    Split question;      /* whose answers lead to the cells that it is computed from; or none */
    CellContent content; /* what a cell shows of its entry */
} TableView;

TableView table_view_of(const Moment *moment);

/* The table as a matrix, which keeps a pointer to the view. */
Matrix table_view_matrix(TableView *view, CellContent content);
const char *table_caption(const Table *table, CellContent content);

/* No cell holds more. */
int64_t cost_bound(const GuessInput *input);

/* cards.c */

bool card_is_current(const Moment *moment, int bit);
Ink card_number_ink(const Moment *moment, int bit, int64_t number);
Ink card_answer_ink(const Moment *moment, int bit);

#endif
