/* The same search with nobody watching, for `solve` and for play; and the limit on its size. */
#ifndef SEARCH_QUICK_H
#define SEARCH_QUICK_H

#include "search/state.h"

typedef struct {
    Tally tally;
    Verdict root; /* its value, best move and ending */
} Solution;

/* PASS_STOPPED if it would visit more than `most_nodes`. */
PassEnd search_quickly(const SearchInput *input, Poll poll, Solution *solution);

/* Whether the tree would stay within `most` nodes even if nobody won and nothing were pruned. */
bool search_is_surely_within(const SearchInput *input, int64_t most);

/* The greatest depth, up to that of the input, at which it would. */
int search_safe_depth(const SearchInput *input, int64_t most);

#endif
