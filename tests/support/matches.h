/* Games played without a screen. */
#ifndef TESTS_SUPPORT_MATCHES_H
#define TESTS_SUPPORT_MATCHES_H

#include "activity/activity.h"
#include "tests/support/lessons.h"

/* The user takes `side`. End it with match_close(). */
Match *open_match(const char *arguments, int side);
Match *open_match_on(const Scene *scene, int side);

/* Legal moves, split by spaces. Returns the criticism of the last. */
const char *play_moves(Match *match, const char *moves);

/* Asserts that the move is refused and costs no turn, and returns the explanation. */
const char *play_illegal(Match *match, const char *move);

/* Follows the hints to the end, and returns how the game ended. */
const char *play_by_hints(Match *match);

#endif
