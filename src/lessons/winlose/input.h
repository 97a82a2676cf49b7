/* A game's positions and moves, put in an order that runs from the dead ends back. */
#ifndef LESSONS_WINLOSE_INPUT_H
#define LESSONS_WINLOSE_INPUT_H

#include "lessons/winlose/state.h"

/* Each fills in the whole input. A graph with a cycle is refused. */
bool winlose_from_moves(Graph moves, Arena *arena, WinloseInput *input, Error *error);
void winlose_from_pile(Vertex pile, Numbers amounts, Arena *arena, WinloseInput *input);

#endif
