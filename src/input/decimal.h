/* Numbers with a decimal point. They are held as whole units, so sums and comparisons are exact. */
#ifndef INPUT_DECIMAL_H
#define INPUT_DECIMAL_H

#include "input/list.h"

enum { MOST_DECIMAL_PLACES = 6 };

/* units / 10^places, with as few places as it needs. */
typedef struct {
    int64_t units;
    int places;
} Decimal;

typedef struct {
    int64_t over, under;
} Fraction;

/* 1/6, but 0.9 for 9/10. */
Label label_fraction(Fraction fraction);

/* Whether it begins as a number does: with a digit, after a sign or a point or both. */
bool looks_like_number(Span text);

/* Takes 3, -0.25, .75, 1.0 and 2.5e-3. The range is of whole numbers. */
bool read_decimal(Span text, Range range, Decimal *number, Error *error);

/* In units of 10^-places, which must be no fewer than it has. False if that passes 10^18. */
bool decimal_units(Decimal number, int places, int64_t *units);

#endif
