/*
 * A way to play a guessing game. Its split of every position defines the question tree, so the
 * tree is never built: a node is a position, and its children are the parts of its split.
 */
#ifndef LESSONS_GUESSING_STRATEGY_H
#define LESSONS_GUESSING_STRATEGY_H

#include "engine/trace.h"

#define GUESSING_MAX_N INT64_C(1000000000000000000)
#define NOES_UNLIMITED INT64_MAX

/* The least cost of a game that can be driven past its limit on noes. */
#define COST_BROKEN (INT64_MAX / 2)

/* What the asker knows: the number is from `low` to `high`, and has the known bits of `low`. */
typedef struct {
    int64_t low, high;
    int64_t noes;       /* how many may still come; below 0 the rule is broken */
    int64_t known_bits; /* a mask; 0 in the games that ask about ranges */
} Position;

enum { ANSWER_YES, ANSWER_NO };
enum { ANSWER_BELOW, ANSWER_WITHIN, ANSWER_ABOVE, MAX_ANSWERS };

/* A question, as the position that each answer leaves. An impossible answer leaves it empty. */
typedef struct {
    int count;
    Position parts[MAX_ANSWERS];
    int64_t price;
    int64_t terms[2]; /* as it was put: the k, the a and b, or the bit */
} Split;

typedef struct {
    const void *context;
    /* The question to ask, wherever strategy_asks(). */
    Split (*split)(const void *context, Position position);
    /* The most that the rest of the game can cost. */
    int64_t (*cost_to_finish)(const void *context, Position position);
    int depth;     /* the questions on the longest path of its tree */
    bool is_fixed; /* it asks that many, whatever it hears */
} Strategy;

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

/* What a range has in common with the one from `low` to `high`. */
static inline Position position_within(Position range, int64_t low, int64_t high)
{
    return (Position){max_int64(range.low, low), min_int64(range.high, high), .noes = range.noes};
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

/* A no beyond the limit outranks every other answer, even one that leads to such a no later. */
static inline int64_t cost_of_breaking(Position position)
{
    return COST_BROKEN + max_int64(0, -position.noes);
}

/* "At most k?" */
static inline Split split_at(Position position, int64_t k)
{
    return (Split){2,
                   {[ANSWER_YES] = {position.low, k, .noes = position.noes},
                    [ANSWER_NO] = {k + 1, position.high, .noes = position.noes - 1}},
                   .price = 1,
                   .terms = {k}};
}

/* The k of "at most k?". */
static inline int64_t split_pivot(const Split *split)
{
    return split->terms[0];
}

/* Whether only one answer is possible. */
static inline bool split_is_idle(const Split *split)
{
    int possible = 0;
    for (int answer = 0; answer < split->count; answer++)
        possible += position_size(split->parts[answer]) > 0;
    return possible == 1;
}

/* The answer that is true of a number in one of the parts. */
static inline int split_answer(const Split *split, int64_t number)
{
    int answer = 0;
    while (!position_holds(split->parts[answer], number))
        answer++;
    return answer;
}

static inline bool strategy_asks(const Strategy *strategy, Position position)
{
    if (strategy->is_fixed)
        return position_size(position) > 0 && known_count(position) < strategy->depth;
    return position_size(position) > 1;
}

static inline Split strategy_split(const Strategy *strategy, Position position)
{
    return strategy->split(strategy->context, position);
}

static inline int64_t strategy_cost(const Strategy *strategy, Position position)
{
    return strategy->cost_to_finish(strategy->context, position);
}

/* The questions that tell `size` numbers apart when each has this many answers. */
static inline int questions_needed(int64_t size, int answers)
{
    int questions = 0;
    for (; size > 1; size = (size + answers - 1) / answers)
        questions++;
    return questions;
}

static inline Subject number_subject(int64_t number)
{
    return 2 * (Subject)number - 1;
}

static inline Subject bit_subject(int bit)
{
    return 2 * ((Subject)bit + 1);
}

/* No two questions of a tree cut at the same place, so the first cut names a question. */
static inline Subject question_subject(const Split *split)
{
    const Position first = split->parts[0];
    return first.known_bits > 0 ? bit_subject((int)split->terms[0]) : 2 * (Subject)first.high;
}

/* And back. */

static inline bool subject_is_number(Subject subject)
{
    return subject % 2 == 1;
}

static inline int64_t subject_number(Subject subject)
{
    return (int64_t)(subject / 2 + 1);
}

static inline int subject_bit(Subject subject)
{
    return (int)(subject / 2 - 1);
}

/* The last number of the question's first part. */
static inline int64_t subject_cut(Subject subject)
{
    return (int64_t)(subject / 2);
}

#endif
