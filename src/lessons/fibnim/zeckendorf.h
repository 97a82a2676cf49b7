/* Zeckendorf's sum: a number as Fibonacci numbers that are not neighbours. */
#ifndef LESSONS_FIBNIM_ZECKENDORF_H
#define LESSONS_FIBNIM_ZECKENDORF_H

#include "base/common.h"

enum { FIBNIM_RANKS = 87 }; /* 1, 2, 3, 5 … up to the first beyond the largest pile */

/* The largest term comes first. */
typedef struct {
    int64_t terms[(FIBNIM_RANKS + 1) / 2];
    int count;
    int64_t rest; /* what is not in a term yet */
} Zeckendorf;

/* 1, 2, 3, 5 … from rank 0. */
static inline int64_t fibonacci(int rank)
{
    int64_t number = 1;
    for (int64_t before = 1; rank > 0; rank--) {
        number += before;
        before = number - before;
    }
    return number;
}

/* The rank of the largest Fibonacci number that is at most `number`, which is positive. */
static inline int fibonacci_rank(int64_t number)
{
    int rank = 0;
    for (int64_t fitting = 1, next = 2; next <= number; rank++) {
        next += fitting;
        fitting = next - fitting;
    }
    return rank;
}

static inline int64_t largest_fibonacci_up_to(int64_t number)
{
    return fibonacci(fibonacci_rank(number));
}

static inline void zeckendorf_add(Zeckendorf *sum, int64_t term)
{
    sum->terms[sum->count++] = term;
    sum->rest -= term;
}

static inline Zeckendorf zeckendorf_of(int64_t number)
{
    Zeckendorf sum = {.rest = number};
    while (sum.rest > 0)
        zeckendorf_add(&sum, largest_fibonacci_up_to(sum.rest));
    return sum;
}

static inline int64_t zeckendorf_smallest(const Zeckendorf *sum)
{
    return sum->terms[sum->count - 1];
}

#endif
