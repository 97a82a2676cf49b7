/* What is typed for the question that a step settles, and how it must be marked. */
#ifndef TESTS_SUPPORT_ANSWERS_H
#define TESTS_SUPPORT_ANSWERS_H

#include "activity/marking.h"
#include "tests/support/quizzes.h"

typedef struct {
    const char *arguments;
    Step settling;
    const char *typed;
    Grade grade;
    const char *remark; /* a part of it, or NULL for any */
} TypedAnswer;

void assert_marked(TypedAnswer answer);

#endif
