/* What is said and asked about expectimax. Where a player moves, minimax's words mostly serve. */
#ifndef SEARCH_EXPECTIMAX_WORDS_H
#define SEARCH_EXPECTIMAX_WORDS_H

#include "search/game_words.h"

void expectimax_narrate(const Moment *moment, Text *text);
bool expectimax_ask(const Moment *settled, Question *question);
void expectimax_explain(const Moment *moment, Subject subject, Explanation *explanation);

/* The node of search_call_at_work(). */
SearchNode expectimax_node_at_work(const Moment *moment);

/* "0.9 × 2 + 0.1 × 3 = 2.1", of the children that a chance node has weighed; at least one. */
Label expectimax_sum(const Moment *moment, const SearchNode *node);

extern const Commentary commentary_on_expectations;

#endif
