/* Whether an answer is right. Whatever the program itself writes is a right way to type it. */
#ifndef ACTIVITY_MARKING_H
#define ACTIVITY_MARKING_H

#include "engine/question.h"

typedef enum { GRADE_RIGHT, GRADE_WRONG, GRADE_UNREADABLE } Grade;

typedef struct {
    Grade grade;
    /* The usual mistake that a wrong answer shows, or NULL; for an unreadable one, what to type. */
    const char *remark;
} Marking;

/* `input` tells which names there are: "b" does for "B" only where nothing is called "b". */
Marking mark_answer(const Question *question, const char *typed, const Settings *input,
                    Arena *arena);

#endif
