/* What the terminal and the figure both show of a sum, and in which ink. */
#ifndef LESSONS_ADDITION_MARKS_H
#define LESSONS_ADDITION_MARKS_H

#include "figure/ink.h"
#include "lessons/addition/addition.h"

/* Whether this step writes what was held back. */
bool addition_is_writing(const Moment *moment);

/* Where the carry is, or else the latest column to be read. */
int addition_focus_column(const Moment *moment);

/* For a column that has been read: its two digits, and their sum. */
Ink addition_operand_ink(const Moment *moment, int column);
Ink addition_column_sum_ink(const Moment *moment, int column);

typedef enum { DIGIT_UNKNOWN, DIGIT_HELD_BACK, DIGIT_WRITTEN, DIGIT_LEFT_OUT } DigitState;

typedef struct {
    DigitState state;
    int value;
    Ink ink;
} ResultDigit;

ResultDigit addition_result_digit(const Moment *moment, int column);

#endif
