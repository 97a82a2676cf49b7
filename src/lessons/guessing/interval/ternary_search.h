#ifndef LESSONS_GUESSING_INTERVAL_TERNARY_SEARCH_H
#define LESSONS_GUESSING_INTERVAL_TERNARY_SEARCH_H

#include "lessons/guessing/recorder.h"

int64_t ternary_search(Recorder *recorder, int64_t n);

static inline int where_is_number(const Recorder *recorder, int64_t a, int64_t b)
{
    const Position left = recorder->game->left;
    return left.high < a ? ANSWER_BELOW : left.low > b ? ANSWER_ABOVE : ANSWER_WITHIN;
}

#endif
