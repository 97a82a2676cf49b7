/* A typed answer as a list of numbers and words, however its writer set them out. */
#ifndef ACTIVITY_ANSWER_H
#define ACTIVITY_ANSWER_H

#include "input/decimal.h"

typedef struct {
    const char *word; /* NULL for a number */
    Fraction number;  /* in lowest terms; ∞ is 1/0 */
    char bound;       /* '<' or '>' in "≤2" or "≥3"; or 0 */
    const char *name; /* of a number: "α" in "α=3" or "α 3"; or NULL */
} AnswerItem;

typedef struct {
    AnswerItem *items;
    size_t count;
} Answer;

/* What the comma in 1,005 or 0,5 is taken for; or the space in 1 005. */
typedef enum {
    COMMA_THOUSANDS,
    COMMA_SEPARATES,
    SPACE_THOUSANDS,
    COMMA_DECIMAL,
    COMMA_READINGS
} CommaReading;

/* A word before "=" is only a name. Ranges and edges, 4-6 or a..b, are their two ends. */
Answer answer_read(const char *text, CommaReading reading, Arena *arena);

/* Its numbers alone: "7 leaves" is 7. */
Answer answer_numbers(Answer answer, Arena *arena);

#endif
