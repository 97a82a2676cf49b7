/* The tutors of the three lessons on this board, and what they must know of the keys. */
#ifndef LESSONS_TICTACTOE_TUTOR_H
#define LESSONS_TICTACTOE_TUTOR_H

#include "engine/tutor.h"

enum { SIZE, BOARD, TURN, DEPTH, PRUNE, QUICK, EVALUATE, SEARCH, PLAYOUTS };

/* The lesson on Monte Carlo search plays few enough games to step through. */
enum { FEW_PLAYOUTS = 50 };

extern const Tutor tictactoe_tutor, transposition_tutor, mcts_tutor;

#endif
