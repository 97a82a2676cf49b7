#ifndef SEARCH_MINIMAX_H
#define SEARCH_MINIMAX_H

#include "search/recorder.h"

void run_minimax(Search *search, Node root);

#endif
