/* A question, short enough for a node of a tree: "≤ 5?", "≤3 $6", "4-6?", "bit 2?". */
#ifndef UI_VIEWS_GUESSING_NODE_LABEL_H
#define UI_VIEWS_GUESSING_NODE_LABEL_H

#include "base/text.h"
#include "lessons/guessing/state.h"

Label question_node_label(const GuessInput *input, const Split *question);

#endif
