/* Each search besides minimax and alpha-beta has one picture, for all games. */
#ifndef UI_VIEWS_SEARCH_METHODS_H
#define UI_VIEWS_SEARCH_METHODS_H

#include "search/method.h"
#include "ui/views/view.h"

const View *method_view(const void *input);

/* For a game's View, on which it is still played. */
#define METHOD_VIEWS .choose = method_view, .keeps = AT(SEARCH_PLAY)

#endif
