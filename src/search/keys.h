/* The keys that choose a search, which every game has after its own. */
#ifndef SEARCH_KEYS_H
#define SEARCH_KEYS_H

#include "base/language.h"
#include "input/keys.h"
#include "search/rules.h"

/* One for each lesson's default. */
#define ALPHABETA_FIRST CHOICES("alphabeta", "minimax", "negamax", "deepening", "table", "mcts")
#define MINIMAX_FIRST CHOICES("minimax", "alphabeta", "negamax", "deepening", "table", "mcts")
#define NEGAMAX_FIRST CHOICES("negamax", "minimax", "alphabeta", "deepening", "table", "mcts")
#define DEEPENING_FIRST CHOICES("deepening", "minimax", "alphabeta", "negamax", "table", "mcts")
#define TABLE_FIRST CHOICES("table", "minimax", "alphabeta", "negamax", "deepening", "mcts")
#define MCTS_FIRST CHOICES("mcts", "minimax", "alphabeta", "negamax", "deepening", "table")

enum { USUAL_PLAYOUTS = 1000, MOST_PLAYOUTS = 1000000 };

#define SEARCH_KEY(searches)                                                                       \
    {                                                                                              \
        "search", VALUE_CHOICE, N_("the algorithm"), .choices = (searches)                         \
    }

/* For a game with positions of its own: these three, in this order. */
#define SEARCH_KEYS(searches) SEARCH_KEYS_WITH(searches, "1,000")
#define SEARCH_KEYS_WITH(searches, usual_playouts)                                                 \
    SEARCH_KEY(searches),                                                                          \
        {"playouts", VALUE_NUMBER,                                                                 \
         N_("with search=mcts, the random games; each is played to its end, whatever depth is"),   \
         .absent = (usual_playouts), .range = {1, MOST_PLAYOUTS}},                                 \
    {                                                                                              \
        "symmetry", VALUE_CHOICE, N_("with search=table, a board is the same turned or mirrored"), \
            .choices = CHOICES("no", "yes")                                                        \
    }

/*
 * `key` and `value` are those of `search`. The input has all else, and `prune` as that key says.
 * Of search=minimax and prune=yes, the one that was given later holds.
 */
bool search_choose(SearchInput *input, const Key *key, const Value *value, const Value *prune,
                   Error *error);

#endif
