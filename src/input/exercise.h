/* What a lesson needs to turn a contest site's input file into its own keys. */
#ifndef INPUT_EXERCISE_H
#define INPUT_EXERCISE_H

#include "input/list.h"
#include "input/settings.h"

typedef struct {
    Arena *arena;
    Span rest;           /* what is still unread */
    Origin origin;       /* where the last thing read began */
    size_t checked_line; /* the last one searched for decimal commas and thousands marks */

    /* What has been made of it. Most files hold one case; graph6 holds one a line. */
    Settings *cases;
    size_t count;
} ExerciseFile;

ExerciseFile exercise_open(Source source, Arena *arena);

/* Each reads on from `rest`; `name` is the key or the variable that it is for: "costs", "n". */
bool exercise_word(ExerciseFile *file, const char *name, Span *word, Error *error);
bool exercise_number(ExerciseFile *file, const char *name, Range range, int64_t *number,
                     Error *error);
/* A word in which zeros may lead, so that 1 000 is two words beyond doubt. */
bool exercise_digits(ExerciseFile *file, const char *name, Span *word, Error *error);
/* The next line that is not blank; false at the end. */
bool exercise_line(ExerciseFile *file, Span *line);
/* All that is left. */
Span exercise_rest(ExerciseFile *file);
/* Refuses anything that is left. */
bool exercise_end(ExerciseFile *file, Error *error);

/* Gives a key of the current case its value, which came from what was read last. */
void exercise_set(ExerciseFile *file, const char *key, Span value);
/* The same with the next word, which the key's own rules will check. */
bool exercise_set_word(ExerciseFile *file, const char *key, Error *error);
/* Refuses a file with more cases than can be held at once. */
bool exercise_next_case(ExerciseFile *file, Error *error);

#endif
