#ifndef UI_VIEWS_WINLOSE_LAYERS_H
#define UI_VIEWS_WINLOSE_LAYERS_H

#include "lessons/winlose/state.h"
#include "ui/widgets/graph_layout.h"

/* A column for each layer, with the dead ends on the right, so that every move points right. */
GraphLayout winlose_lay_out(const WinloseInput *input, Arena *arena);

#endif
