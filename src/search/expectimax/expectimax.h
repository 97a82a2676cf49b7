/*
 * Expected values are held in units of 10^-12, so that the six decimals that are shown are right.
 */
#ifndef SEARCH_EXPECTIMAX_EXPECTIMAX_H
#define SEARCH_EXPECTIMAX_EXPECTIMAX_H

#include "search/recorder.h"

enum { EXPECTED_PLACES = 12, LARGEST_EXPECTED_LEAF = 1000000 };

/* A third of three is a little less than one, so values as near as this are a tie. */
enum { ROUNDING_ERROR = 10000 };

static inline Score higher(Score v, Score c)
{
    return c - ROUNDING_ERROR > v ? c : v;
}

static inline Score lower(Score v, Score c)
{
    return c + ROUNDING_ERROR < v ? c : v;
}

static inline Score times(Fraction p, Score value)
{
    return value / p.under * p.over + value % p.under * p.over / p.under;
}

static inline bool chance_moves(const Search *search, Node node)
{
    return search->input->rules->is_chance(search->input->game, position_of(search, node));
}

static inline Fraction probability(const Search *search, Node node, int move)
{
    return search->input->rules->probability(search->input->game, position_of(search, node), move);
}

void run_expectimax(Search *search, Node root);

#endif
