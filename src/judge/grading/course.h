/* A suite on many submissions, each in a process of its own. */
#ifndef JUDGE_GRADING_COURSE_H
#define JUDGE_GRADING_COURSE_H

#include "judge/suite.h"

typedef struct {
    size_t passed;
    /* "accepted: ...", "rejected: ..."; or "not graded: ..." by our own fault. */
    char verdict[2048];
} Marks;

typedef struct {
    const CaseSuite *suite;
    const char *const *paths;
    size_t count;
    Clock clock;
    int64_t milliseconds; /* for one input */
    int megabytes;
    bool is_sandboxed;
    int workers;

    Marks *marks; /* by path, for grade_course() to fill */
    size_t done;  /* so far; for whoever the clock polls */
} Course;

/* Fails only if nobody can be graded, or the clock's poll cancels. It leaves no file behind. */
bool grade_course(Course *course, Arena *arena, Error *error);

#endif
