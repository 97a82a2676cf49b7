/*
 * The picture of a guessing game: a strategy's question tree with the path taken, and under it a
 * bar of the numbers still possible. The bar lines up with the leaves when all of them fit.
 */
#ifndef UI_WIDGETS_QUESTION_TREE_H
#define UI_WIDGETS_QUESTION_TREE_H

#include "base/text.h"
#include "lessons/guessing/responder.h"
#include "ui/canvas/canvas.h"

/* How far the question at `QuestionTree.at` has got. */
typedef enum {
    QUESTION_UNASKED,
    QUESTION_ASKED,
    QUESTION_WEIGHED, /* the cost of each answer shows */
    QUESTION_ANSWERED,
    QUESTION_NONE_LEFT, /* `at` is a leaf, and its number is named */
} QuestionPhase;

typedef struct {
    const Strategy *strategy;
    Position root;
    int levels; /* of the whole tree; a lone leaf has 1 */

    Label (*word_question)(const Split *question);
    Label (*word_cost)(int64_t cost);
    const char *const *answers; /* a name for each part of a split */

    Position at; /* a node of the tree; the path to it follows from that */
    QuestionPhase phase;
    Reply reply; /* once it is weighed or answered */
    Responder responder;
} QuestionTree;

void question_tree_draw(Area area, const QuestionTree *game);

#endif
