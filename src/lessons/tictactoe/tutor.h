/* What tic-tac-toe adds to the search's tutor: random boards, and the reply that it overlooked. */
#ifndef LESSONS_TICTACTOE_TUTOR_H
#define LESSONS_TICTACTOE_TUTOR_H

#include "engine/tutor.h"

/* The keys. */
enum {
    TICTACTOE_SIZE,
    TICTACTOE_BOARD,
    TICTACTOE_TURN,
    TICTACTOE_DEPTH,
    TICTACTOE_PRUNE,
    TICTACTOE_QUICK
};

#define OVERLOOKED_REPLY FIRST_OWN_SUBJECT

extern const Tutor tictactoe_tutor;

#endif
