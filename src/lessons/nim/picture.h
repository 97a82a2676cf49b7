/* What the terminal and the paper both show. */
#ifndef LESSONS_NIM_PICTURE_H
#define LESSONS_NIM_PICTURE_H

#include "figure/figure.h"
#include "lessons/nim/nim.h"

/* The table of values */

static inline bool nim_is_filling(const Moment *moment)
{
    return moment->kind == NIM_LOOK || moment->kind == NIM_VALUE;
}

MatrixCell nim_size_cell(const Moment *moment, int64_t size);
/* One of the values that the size in hand might get, and the word under it. */
MatrixCell nim_candidate_cell(const Moment *moment, int value);

/* The binary columns. A row is a heap, or one of the two below the heaps. */

static inline int nim_sum_row(const NimInput *game)
{
    return game->count;
}

static inline int nim_aim_row(const NimInput *game)
{
    return game->count + 1;
}

static inline bool nim_is_aiming(const Moment *moment)
{
    return moment->kind >= NIM_AIM && moment->kind <= NIM_TAKE;
}

/* 0 in a game without a hint, and while the values are unknown. */
int nim_columns(const Moment *moment);
/* The bit to keep in view. */
int nim_focus_bit(const Moment *moment);
Label nim_row_name(const Moment *moment, int row);
/* A row as a number, and one of its binary digits. */
MatrixCell nim_value_cell(const Moment *moment, int row);
MatrixCell nim_digit_cell(const Moment *moment, int row, int bit);

void nim_depict(const Moment *moment, const void *layout, Figure *figure);
extern const Symbol nim_legend[];
bool nim_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error);

#endif
