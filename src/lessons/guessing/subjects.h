/* How the numbers, questions and answers of a picture are numbered. The cells follow them. */
#ifndef LESSONS_GUESSING_SUBJECTS_H
#define LESSONS_GUESSING_SUBJECTS_H

#include "engine/trace.h"
#include "lessons/guessing/question.h"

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
    return split->form == FORM_BIT ? bit_subject((int)split->terms[0])
                                   : 2 * (Subject)split->parts[0].high;
}

static inline Subject answer_subject(int answer)
{
    return number_subject(GUESSING_MAX_N + 1) + (Subject)answer;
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
