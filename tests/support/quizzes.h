/* Quizzes taken, and pictures asked about, without a screen. */
#ifndef TESTS_SUPPORT_QUIZZES_H
#define TESTS_SUPPORT_QUIZZES_H

#include "engine/tutor.h"
#include "tests/support/lessons.h"

/* At step 0. The caller closes it. */
void open_player(Player *player, const char *arguments);

/* The first questions about the steps of a run, and the one that a certain step settles. */
const Question *step_questions(const Scene *scene, size_t most, size_t *count);
Question question_at(const Scene *scene, Step settling);

/* The answer to every question of a run, each followed by a semicolon. */
const char *quiz_answers(const char *arguments);

Explanation explain_at(const char *arguments, Step at, Subject subject);

/* Asks why at the end of the run, and returns the step that the answer names. */
Step assert_explains(const char *arguments, Subject subject, const char *words);

#endif
