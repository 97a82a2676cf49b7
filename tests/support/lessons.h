/* Lessons opened as on the command line: "alphabeta branching=2 leaves=1,2,3,4". */
#ifndef TESTS_SUPPORT_LESSONS_H
#define TESTS_SUPPORT_LESSONS_H

#include "figure/figure.h"
#include "scene/lecture.h"
#include "tests/support/test.h"

/* Words are split at spaces, except inside 'single quotes'. */
bool try_lecture(const char *arguments, Lecture *lecture, Error *error);
const Lecture *open_lecture(const char *arguments);
const Scene *open_scene(const char *arguments);

/* The end of the run, as `solve` reaches it. */
Moment solve(const char *arguments);
/* The last step, as it is seen. */
Moment last_step(const char *arguments);
/* The end with every step taken. */
Moment run_through(Algorithm *algorithm, const void *input);

const char *result_json(const Lesson *lesson, Moment end);
const char *scene_json(const Scene *scene);

/* `expected` is a run of the JSON's pairs, with ' for ": "'value': 3, 'move': 1". */
void assert_solves(const char *arguments, const char *expected);
void assert_accepts(const char *arguments);
void assert_refuses(const char *arguments, const char *part_of_message);

/* What `solve --brief` prints for this exercise file, or else "LINE: message". */
const char *solve_exercise(const char *arguments, const char *file_text);

/* The scene must make one. */
const Sheet *sheet_of(const char *arguments);

/* Every lesson's example, then every bundled scenario. */
size_t sample_count(void);
const char *sample_name(size_t index);

/* The same, with every scene of a lecture. */
size_t sample_scene_count(void);
const Scene *sample_scene(size_t index);

/* A new file in test_directory(). */
const char *temporary_file(const char *ending, const char *bytes, size_t length);
const char *scenario_file(const char *text);
const char *lecture_file(const char *markdown);

#endif
