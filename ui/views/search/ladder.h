/* The search tree with boards as nodes, and beside it the current position, large. */
#ifndef UI_VIEWS_SEARCH_LADDER_H
#define UI_VIEWS_SEARCH_LADDER_H

#include "base/language.h"
#include "ui/views/search/boards.h"

void ladder_draw(Area area, const Moment *moment, const BoardStyle *style);

/* The part of a legend that is about the tree. */
#define LADDER_LEGEND                                                                              \
    {"≤0", {.role = ROLE_STRONG}, N_("the value below is at most 0")},                             \
        {N_("win+2"), {.role = ROLE_STRONG}, N_("MAX wins, 2 squares still empty")},               \
        {N_("loss-2"), {.role = ROLE_STRONG}, N_("MIN wins, 2 squares still empty")},              \
        {"0", {ROLE_FOCUS, .is_solid = true}, N_("where the search is")},                          \
        {"0", {ROLE_SOURCE, .is_solid = true}, N_("the reason for this step")},                    \
        {"╌╳╌", {.role = ROLE_PRUNED}, N_("pruned: never looked at")},                             \
    {                                                                                              \
        "━━━", {.role = ROLE_GOOD}, N_("the chosen move, at the end")                              \
    }

#endif
