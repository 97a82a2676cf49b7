#ifndef SEARCH_ALPHABETA_H
#define SEARCH_ALPHABETA_H

#include "search/recorder.h"

void run_alphabeta(Search *search, Node root);

#endif
