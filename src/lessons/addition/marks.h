/* What the terminal and the figure both show of a sum, and in which ink. */
#ifndef LESSONS_ADDITION_MARKS_H
#define LESSONS_ADDITION_MARKS_H

#include "figure/ink.h"
#include "lessons/addition/addition.h"

/* Whether this step writes what was held back. */
bool addition_is_writing(const Moment *moment);

/* Where the carry is, or else the latest column to be read. */
int addition_focus_column(const Moment *moment);

/* A column's two digits and, once it has been read, their sum. */
Ink addition_operand_ink(const Moment *moment, int column);
Ink addition_column_sum_ink(const Moment *moment, int column);

/* A 0 at the front is DIGIT_LEFT_OUT at the step that leaves it out, and then DIGIT_NONE. */
typedef enum { DIGIT_NONE, DIGIT_HELD_BACK, DIGIT_WRITTEN, DIGIT_LEFT_OUT } DigitState;

typedef struct {
    DigitState state;
    int value;
    Ink ink;
} ResultDigit;

ResultDigit addition_result_digit(const Moment *moment, int column);

#endif
