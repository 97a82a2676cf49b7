/*
 * What a student has been asked and has missed, lesson by lesson. algostep(1) has the file's form.
 */
#ifndef ACTIVITY_SCOREBOOK_H
#define ACTIVITY_SCOREBOOK_H

#include "activity/round.h"
#include "base/json.h"

typedef struct {
    const char *name; /* Question.kind */
    int64_t asked, missed;
    int64_t due;   /* the right answers that it takes before this needs no more revising */
    Settings keys; /* of the scene in which it was last missed */
} KindScore;

typedef struct {
    int64_t right, asked;
    const char *date; /* 2026-03-14 */
} RoundScore;

typedef struct {
    const char *name;
    int64_t rounds; /* that were finished */
    RoundScore last, best;
    KindScore *kinds;
    size_t kind_count;
} LessonScore;

/* Start with just `arena`. It keeps the lessons and kinds that this version does not know. */
typedef struct {
    Arena *arena;
    LessonScore *lessons;
    size_t count;
} Scorebook;

/* NULL for a lesson that was never tested. */
const LessonScore *scorebook_find(const Scorebook *book, const char *lesson);

/* The sums over its kinds; `due` counts the kinds that are due. */
KindScore lesson_score_total(const LessonScore *score);

/* Whether as many questions have been met as its last round had: one that is left early has not. */
bool lesson_is_tested(const LessonScore *score);

int64_t scorebook_count_due(const Scorebook *book);

void scorebook_add_answer(Scorebook *book, const RoundItem *item, bool is_right);
void scorebook_add_round(Scorebook *book, const char *lesson, RoundScore score);

/* Questions of the kinds that are due, on fresh inputs. False if the round's poll cancelled it. */
bool scorebook_revise(const Scorebook *book, Round *round);

/* The file */

/* Under $XDG_STATE_HOME; NULL for a user who has no home. */
const char *scorebook_path(Arena *arena);

json_t *scorebook_to_json(const Scorebook *book);

/* A file that is not there is an empty book. */
bool scorebook_read(const char *path, Scorebook *book, Error *error);

typedef void ScorebookChange(Scorebook *book, const void *context);

/*
 * Reads, changes and writes under a lock, so that two programs lose nothing. A damaged file is kept
 * under another name, which error_doubt() then tells.
 */
bool scorebook_update(const char *path, ScorebookChange *change, const void *context, Error *error);

#endif
