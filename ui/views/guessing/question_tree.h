/*
 * The picture of a guessing game: a strategy's question tree with the path taken, and under it a
 * bar of the numbers still possible, if they form a range. The bar lines up with the leaves when
 * all of them fit. Paths that break a limit on noes are marked.
 */
#ifndef UI_VIEWS_GUESSING_QUESTION_TREE_H
#define UI_VIEWS_GUESSING_QUESTION_TREE_H

#include "lessons/guessing/game.h"
#include "ui/canvas/canvas.h"

/* How far the question at `QuestionTree.at` has got. */
typedef enum {
    QUESTION_READ, /* from a table: the tree is known up to here, parents and yeses first */
    QUESTION_UNASKED,
    QUESTION_ASKED,
    QUESTION_WEIGHED, /* the cost of each answer shows */
    QUESTION_ANSWERED,
    QUESTION_NONE_LEFT, /* `at` is a leaf, and its number is named */
} QuestionPhase;

typedef struct {
    const Strategy *strategy;
    Position root;
    const Wording *wording;
    Label (*tag)(const Split *question); /* the question, short enough for a node */
    bool grows; /* nodes keep room for what they show before they are read */

    Position at; /* a node of the tree; the path to it follows from that */
    QuestionPhase phase;
    bool is_posed; /* the question at `at` is to be guessed: it and all below it are hidden */
    Reply reply;   /* once it is weighed or answered */
    Responder responder;
} QuestionTree;

void question_tree_draw(Area area, const QuestionTree *game);

#endif
