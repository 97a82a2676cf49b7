/* Finding a number from 1 to n by halving, with questions of the form "at most k?". */
#ifndef LESSONS_GUESSING_GUESS_H
#define LESSONS_GUESSING_GUESS_H

#include "lessons/guessing/responder.h"

typedef struct {
    int64_t n;
    Responder responder;
} GuessInput;

enum { ANSWER_YES, ANSWER_NO };

typedef enum {
    GUESS_START,
    GUESS_ASK,   /* the question is put */
    GUESS_WEIGH, /* a cheater compares the answers */
    GUESS_YES,
    GUESS_NO,
    GUESS_DONE,
} GuessKind;

typedef struct {
    Position left;     /* the numbers still possible */
    Split question;    /* the latest */
    Position asked_at; /* what was possible before its answer */
    Reply reply;       /* to that question, from the step after GUESS_ASK */
    int64_t questions;
} Guess;

/* Asks in the middle; its cost is the number of questions, ⌈log2 size⌉. */
extern const Strategy halving;

void guess_run(Trace *trace, const void *input);

static inline Position guess_opening(const GuessInput *input)
{
    return (Position){1, input->n};
}

/* The questions that n needs at worst. */
static inline int64_t guess_worst_case(const GuessInput *input)
{
    return halving.cost_to_finish(halving.context, guess_opening(input));
}

/* The k of "at most k?". */
static inline int64_t guess_pivot(const Split *question)
{
    return question->parts[ANSWER_YES].high;
}

#endif
