/* Where strangers' code is built and run: a private directory, and bubblewrap around it. */
#ifndef JUDGE_GRADING_WORKPLACE_H
#define JUDGE_GRADING_WORKPLACE_H

#include "base/text.h"
#include "judge/process/supervisor.h"

const char *path_in(const char *directory, const char *name, Arena *arena);

/* They belong to the user alone; or for root, to the user that a sandbox runs as. */
const char *make_temporary_directory(Arena *arena, Error *error);
bool make_private_directory(const char *path, Error *error);
bool write_private_file(const char *path, Span bytes, Error *error);
void remove_directory(const char *path);

/* A command in the making. Start with just `arena`. */
typedef struct {
    Arena *arena;
    char **words; /* always ends with NULL */
    size_t count;
} Words;

void words_add(Words *words, const char *word);
/* Those of a constant text, split at its spaces. */
void words_add_all(Words *words, const char *text);

typedef struct {
    const char *directory; /* the submission's; it is the program's working directory */
    const char *library;   /* the students' library is at ../library from there */
    bool is_sandboxed;
    Clock clock;
} Workplace;

typedef struct {
    int64_t milliseconds;
    int megabytes; /* in each process */
    int tasks;     /* processes and threads */
    bool is_build; /* it may write to its directory, and its complaints are its output */
} Allowance;

/* In a sandbox it sees the system's programs and libraries, its own directory, and nothing else. */
Launch workplace_launch(const Workplace *workplace, const Words *command, Allowance allowance);

/* Fails, with the reason, unless bubblewrap can make such a sandbox here. */
bool workplace_try_sandbox(const Workplace *workplace, Error *error);

/* Runs a tool to its end. Fails with the line that best says what went wrong. */
bool workplace_run(const Workplace *workplace, const Words *command, Allowance allowance,
                   Error *error);

#endif
