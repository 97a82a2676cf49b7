/* How negamax is shown: every value from the side of the player who moves at its node. */
#ifndef SEARCH_NEGAMAX_SHOWN_H
#define SEARCH_NEGAMAX_SHOWN_H

#include "search/method.h"
#include "search/negamax/negamax.h"

/* Like search_value_label(). A leaf of a given tree has its value before it is read. */
Label negamax_value(const SearchInput *input, const SearchNode *node);

/* A finished node's value as its parent takes it. */
Label negamax_negated(const SearchInput *input, const SearchNode *node);

/* "↑3", once the parent has taken the value; else nothing. */
Label negamax_edge(const SearchInput *input, const SearchNode *node);

Label negamax_alpha(const SearchInput *input, const Call *call);
Label negamax_beta(const SearchInput *input, const Call *call);

/* The player at a level. Unlike other searches, negamax minds who it is at the leaves. */
Label negamax_level_name(const Moment *moment, int depth, Ink *with);

/* For `arrange`: an int, the columns that a value takes with its sign. */
const void *negamax_digits(const void *input, Arena *arena);

/* Whether the class has the whole tree before it, and not a game that makes one. */
static inline bool negamax_is_given(const SearchInput *input)
{
    return input->rules->number_node != NULL;
}

void negamax_narrate(const Moment *moment, Text *text);
void negamax_measure(const Moment *moment, Gauges *gauges);
bool negamax_ask(const Moment *settled, Question *question);
void negamax_explain(const Moment *moment, Subject subject, Explanation *explanation);
bool negamax_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error);

extern const Illustrator negamax_illustrator;

#endif
