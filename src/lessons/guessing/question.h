/* The numbers that are still possible, and how each form of question splits them. */
#ifndef LESSONS_GUESSING_QUESTION_H
#define LESSONS_GUESSING_QUESTION_H

#include <assert.h>

#include "base/common.h"

#define GUESSING_MAX_N INT64_C(1000000000000000000)
#define NOES_UNLIMITED INT64_MAX

/* What the asker knows: the number is from `low` to `high`, and has the known bits of `low`. */
typedef struct {
    int64_t low, high;
    int64_t noes;       /* how many may still come; below 0 the rule is broken */
    int64_t known_bits; /* a mask; 0 in the games that ask about ranges */
} Position;

static inline int64_t bit_value(int bit)
{
    assert(bit >= 0 && bit < 63);
    return INT64_C(1) << bit;
}

static inline bool bit_is_known(Position left, int bit)
{
    return left.known_bits & bit_value(bit);
}

/* What the cards that got a yes add up to. */
static inline int64_t bits_sum(Position left)
{
    return left.low & left.known_bits;
}

static inline int known_count(Position position)
{
    return __builtin_popcountll((uint64_t)position.known_bits);
}

/* With the known bits taken out, the numbers of a position are consecutive. */
static inline int64_t without_known_bits(Position position, int64_t number)
{
    for (int64_t bits = position.known_bits; bits != 0; bits = (bits & (bits - 1)) >> 1) {
        const int64_t lower = (bits & -bits) - 1;
        number = (number & lower) | (number >> 1 & ~lower);
    }
    return number;
}

static inline int64_t position_size(Position position)
{
    if (position.high < position.low)
        return 0;
    return without_known_bits(position, position.high) -
           without_known_bits(position, position.low) + 1;
}

/* Counted from 0, in rising order. */
static inline int64_t position_number(Position position, int64_t index)
{
    int64_t number = without_known_bits(position, position.low) + index;
    for (int64_t bits = position.known_bits; bits != 0; bits &= bits - 1) {
        const int64_t lower = (bits & -bits) - 1;
        number = (number & lower) | (number & ~lower) << 1;
    }
    return number | (position.low & position.known_bits);
}

static inline bool position_holds(Position position, int64_t number)
{
    return position.low <= number && number <= position.high &&
           ((number ^ position.low) & position.known_bits) == 0;
}

/* Whether two nodes of one tree are the same. */
static inline bool position_equals(Position a, Position b)
{
    return a.low == b.low && a.high == b.high && a.known_bits == b.known_bits;
}

/* In a tree of ranges that is read parents first, and then from the left. */
static inline bool position_comes_after(Position node, Position other)
{
    return node.low > other.low || (node.low == other.low && node.high < other.high);
}

typedef enum { FORM_AT_MOST, FORM_WITHIN, FORM_BIT } QuestionForm;

enum { ANSWER_YES, ANSWER_NO };
enum { ANSWER_BELOW, ANSWER_WITHIN, ANSWER_ABOVE, MAX_ANSWERS };

/* A question, as the position that each answer leaves. An impossible answer leaves it empty. */
typedef struct {
    QuestionForm form;
    int count;
    Position parts[MAX_ANSWERS];
    int64_t price;
    int64_t terms[2]; /* as it was put: the k, the a and b, or the bit */
} Split;

/* "At most k?" Without prices it costs 1. A k outside the range is allowed, but tells nothing. */
Split split_at(const int64_t *prices, Position position, int64_t k);
/* The same about the middle, rounded down. */
Split split_in_half(const int64_t *prices, Position position);

/* "Within [a,b]?" */
Split split_within(Position position, int64_t a, int64_t b);
/* "Is this bit 1?" */
Split split_by_bit(Position position, int bit);

/* Whether only one answer is possible. */
bool split_is_idle(const Split *split);
/* The answer that is true of a number in one of the parts. */
int split_answer(const Split *split, int64_t number);

/* The questions that tell `size` numbers apart when each has this many answers. */
int questions_needed(int64_t size, int answers);
/* And back: the most numbers that so many questions tell apart. */
int64_t numbers_told_apart(int questions, int answers);

static inline int answer_count(QuestionForm form)
{
    return form == FORM_WITHIN ? 3 : 2;
}

/* The k of "at most k?". */
static inline int64_t split_pivot(const Split *split)
{
    return split->terms[0];
}

#endif
