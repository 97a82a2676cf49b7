/*
 * A way to play a guessing game. Its split of every position defines the question tree, so the
 * tree is never built: a node is a position, and its children are the parts of its split.
 */
#ifndef LESSONS_GUESSING_STRATEGY_H
#define LESSONS_GUESSING_STRATEGY_H

#include "run/trace.h"

#define GUESSING_MAX_N INT64_C(1000000000000000000)

/* What the asker knows: the number is from `low` to `high`. */
typedef struct {
    int64_t low, high;
} Position;

enum { MAX_ANSWERS = 2 };

/* A question, as the position that each answer leaves. The lower numbers come first. */
typedef struct {
    int count;
    Position parts[MAX_ANSWERS];
} Split;

typedef struct {
    const void *context;
    /* The question to ask where more than one number is left. */
    Split (*split)(const void *context, Position position);
    /* The most that the rest of the game can cost. */
    int64_t (*cost_to_finish)(const void *context, Position position);
} Strategy;

static inline int64_t position_size(Position position)
{
    return position.high - position.low + 1;
}

static inline bool position_holds(Position position, int64_t number)
{
    return position.low <= number && number <= position.high;
}

/* The answer that is true of a number in one of the parts. */
static inline int split_answer(const Split *split, int64_t number)
{
    int answer = 0;
    while (number > split->parts[answer].high)
        answer++;
    return answer;
}

static inline Subject number_subject(int64_t number)
{
    return 2 * (Subject)number - 1;
}

/* No two questions of a tree cut at the same place, so the first cut names a question. */
static inline Subject question_subject(const Split *split)
{
    return 2 * (Subject)split->parts[0].high;
}

#endif
