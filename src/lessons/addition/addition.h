/* Addition from the left, which writes each digit as soon as no carry can change it. */
#ifndef LESSONS_ADDITION_ADDITION_H
#define LESSONS_ADDITION_ADDITION_H

#include "engine/tutor.h"

enum { ADDITION_KEY_A, ADDITION_KEY_B };
enum { ADDITION_MAX_DIGITS = 1000000 };

/* Columns count from 1 at the left. Column 0 has only a digit of the sum: the last carry. */
typedef struct {
    Span a, b;
    int columns;
} Addends;

typedef enum {
    ADDITION_START,
    ADDITION_READ,
    ADDITION_RELEASE, /* a sum under 9: what was held back is written as it is */
    ADDITION_NINE,    /* a sum of 9 joins the waiting 9s */
    ADDITION_CROSS,   /* a carry turns one of them into 0 */
    ADDITION_RAISE,   /* and stops at the held digit */
    ADDITION_CARRIED, /* what it changed is written */
    ADDITION_HOLD,
    ADDITION_FLUSH, /* the input has ended */
    ADDITION_DONE,
} AdditionKind;

typedef struct {
    char *digits; /* of the sum, by column, as far as `written` */
    int written;
    int skipped; /* how many of those are leading zeros */
    int column;  /* the latest to be read */
    int held, held_column;
    int nines;
    int crossed; /* the 9s that the carry has turned into 0 */
    int most_nines;
} Addition;

/* Only at the last step do the digits end where the written ones do. */
static inline const char *addition_sum(const Addition *end)
{
    return end->digits + end->skipped;
}

static inline bool addition_is_carrying(AdditionKind kind)
{
    return kind == ADDITION_CROSS || kind == ADDITION_RAISE;
}

/* The shorter number has no digits in the first columns. */
static inline bool addition_has_digit(const Addends *input, Span number, int column)
{
    return input->columns - column < (int)number.length;
}

static inline int addition_digit(const Addends *input, Span number, int column)
{
    if (!addition_has_digit(input, number, column))
        return 0;
    return number.start[(int)number.length - 1 - (input->columns - column)] - '0';
}

static inline int addition_column_sum(const Addends *input, int column)
{
    return addition_digit(input, input->a, column) + addition_digit(input, input->b, column);
}

/* The column of the digit that the carry has just changed, at CROSS and RAISE. */
static inline int addition_carry_column(const Addition *state, AdditionKind kind)
{
    return kind == ADDITION_CROSS ? state->column - state->crossed : state->held_column;
}

/* A column of the input with its sum, and the digit of the result beneath it. */
static inline Subject addition_column_subject(int column)
{
    return 2 * (Subject)column + 2;
}

static inline Subject addition_digit_subject(int column)
{
    return 2 * (Subject)column + 1;
}

void addition_state_problem(const void *input, Text *text);
void addition_narrate(const Moment *moment, Text *text);
void addition_measure(const Moment *moment, Gauges *gauges);
extern const Tutor addition_tutor;

#endif
