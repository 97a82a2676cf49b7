/* The inputs that a program is judged on, and how it fares on all of them. */
#ifndef JUDGE_SUITE_H
#define JUDGE_SUITE_H

#include "judge/judge.h"
#include "scene/lecture.h"

/* The files of src/judge/suites, compiled in. */
extern const Source suite_files[];
extern const size_t suite_files_count;

/* The lesson's own suite, as a lecture with the request's keys on top. */
bool suite_load(const Lesson *lesson, bool is_batch, const Request *request, Arena *arena,
                Lecture *lecture, Error *error);

typedef struct {
    Case *cases;
    size_t count;
} CaseSuite;

/* A case for each scene. All must be for the same program. */
bool suite_prepare(const Lecture *lecture, bool is_batch, Poll poll, Arena *arena, CaseSuite *suite,
                   Error *error);

/* After so many cases have run out of time, the rest are not tried. */
enum { MOST_TIMEOUTS = 2 };

typedef struct {
    Judgement *judgements; /* by case; one that was not tried has no verdict */
    size_t passed;
    const Judgement *smallest_failure; /* or NULL */
} SuiteResult;

/* `report` is optional, and hears of each judgement as it is made. */
typedef struct {
    void (*report)(const void *context, size_t index, const Judgement *judgement);
    const void *context;
    bool is_recorded;
} SuiteWatcher;

/* False if the program cannot be started. */
bool suite_run(const CaseSuite *suite, const Launch *launch, SuiteWatcher watcher, Arena *arena,
               SuiteResult *result, Error *error);

/* "accepted: all 12 inputs", or "rejected: ..." with the smallest failure and why. */
const char *suite_verdict(const CaseSuite *suite, const SuiteResult *result, Arena *arena);

#endif
