/* The three forms of question, and how each splits the numbers that are still possible. */
#ifndef LESSONS_GUESSING_QUESTION_H
#define LESSONS_GUESSING_QUESTION_H

#include "lessons/guessing/position.h"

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
