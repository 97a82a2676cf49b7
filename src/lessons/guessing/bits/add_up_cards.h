#ifndef LESSONS_GUESSING_BITS_ADD_UP_CARDS_H
#define LESSONS_GUESSING_BITS_ADD_UP_CARDS_H

#include "lessons/guessing/recorder.h"

int64_t add_up_cards(Recorder *recorder, int64_t n);

static inline bool number_has_bit(const Recorder *recorder, int bit)
{
    return bits_sum(recorder->game->left) & bit_value(bit);
}

#endif
